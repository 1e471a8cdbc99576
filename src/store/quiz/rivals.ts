import { Prisma } from '../generated/sqlite/client.ts';
import { listPart, type Part, select } from '../rows.ts';
import type { Unit } from '../unit.ts';

/** The members of a quiz who last answered in one round and were last seen in one, so that a crowd is a few rows. */
export interface Rivals {
  lastRound: number;
  seenRound: number;
  bestScore: number;
  /** Without each one's latest answer. */
  bestScoreBefore: number;
}

/** Everyone in the quiz but the character `except` and the erased. */
export function rivalsPart(quizId: Prisma.Sql, except: Prisma.Sql): Part<Rivals[]> {
  return listPart<Rivals>(
    ['lastRound', 'seenRound', 'bestScore', 'bestScoreBefore'],
    Prisma.sql`
      SELECT "lastRound", "seenRound", MAX("score") AS "bestScore",
        MAX("score" - CAST("lastCorrect" AS INTEGER)) AS "bestScoreBefore"
      FROM "QuizPlayer" WHERE "quizId" = ${quizId} AND "characterId" <> ${except} GROUP BY "lastRound", "seenRound"`,
  );
}

export async function findRivals(unit: Unit, quizId: string, except = ''): Promise<Rivals[]> {
  const rivals = rivalsPart(Prisma.sql`${quizId}`, Prisma.sql`${except}`);
  return (await select(unit, { rivals }, Prisma.empty)).flatMap((row) => row.rivals);
}
