import { type Answer as AnswerRow, Prisma } from '../generated/sqlite/client.ts';
import { type AnswerRecord, toAnswer } from '../questions/answers.ts';
import type { Unit } from '../unit.ts';

export type PupilAnswer = AnswerRecord & { characterId: string };

/**
 * What those characters answered in one game of that many steps, by character and then by step. Each row is looked up
 * by its whole key: given lists, SQLite would go through everything that the characters ever answered.
 */
export function gameAnswersQuery(gameId: string, characterIds: string[], steps: number): Prisma.Sql {
  const pupils = Prisma.join(characterIds.map((id) => Prisma.sql`(${id})`));
  const numbers = Prisma.raw(Array.from({ length: steps }, (_, index) => `(${index + 1})`).join());
  return Prisma.sql`
    SELECT "Answer".* FROM (VALUES ${pupils}) AS "pupil" CROSS JOIN (VALUES ${numbers}) AS "asked" CROSS JOIN "Answer"
    WHERE "gameId" = ${gameId} AND "step" = "asked"."column1" AND "characterId" = "pupil"."column1"`;
}

export async function findGameAnswers(
  unit: Unit,
  gameId: string,
  characterIds: string[],
  steps: number,
): Promise<PupilAnswer[]> {
  const rows = await unit.tables.$queryRaw<AnswerRow[]>(gameAnswersQuery(gameId, characterIds, steps));
  const place = ({ characterId, step }: AnswerRow): number => characterIds.indexOf(characterId) * steps + step;
  return rows
    .map((row) => ({ ...row, number: Number(row.number), step: Number(row.step), elapsedMs: Number(row.elapsedMs) }))
    .sort((one, other) => place(one) - place(other))
    .map(({ characterId, ...row }) => ({ ...toAnswer(characterId, row), characterId }));
}
