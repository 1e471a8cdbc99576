import type { Miss, PracticeSession } from '../../game/practice/session.ts';
import type { Question, Topic } from '../../game/questions/types.ts';
import { readColumn } from '../damage/read-column.ts';
import { type Practice, Prisma, type Miss as StoredMiss } from '../generated/sqlite/client.ts';
import { missedQuestionCodec } from '../questions/codec.ts';
import { upsertRows } from '../rows.ts';
import type { Unit } from '../unit.ts';
import { sessionCodec } from './codec.ts';

export async function findSession(unit: Unit, characterId: string): Promise<PracticeSession | null> {
  const row = await unit.tables.practice.findUnique({ where: { characterId } });
  return row && toSession(row);
}

export function toSession({ characterId, id, state }: Practice): PracticeSession {
  return { ...readColumn('Practice', { characterId }, 'state', () => sessionCodec.decode(state)), id };
}

export function saveSession(unit: Unit, characterId: string, { id, ...state }: PracticeSession): Promise<void> {
  return upsertRows(unit, 'Practice', ['characterId'], [{ characterId, id, state: sessionCodec.encode(state) }]);
}

export async function deleteSession(unit: Unit, characterId: string): Promise<void> {
  await unit.tables.practice.deleteMany({ where: { characterId } });
}

/** Longest due first. */
export async function findDueMisses(
  unit: Unit,
  { id, answered }: { id: string; answered: number },
  topics: Topic[],
  take: number,
): Promise<Miss[]> {
  const rows =
    unit.readAhead.misses
      .get(id)
      ?.filter(({ dueAtAnswer, topic }) => dueAtAnswer <= answered && topics.includes(topic as Topic))
      .sort((one, other) => one.dueAtAnswer - other.dueAtAnswer || (one.text < other.text ? -1 : 1))
      .slice(0, take) ??
    (await unit.tables.miss.findMany({
      where: { characterId: id, dueAtAnswer: { lte: answered }, topic: { in: topics } },
      orderBy: { dueAtAnswer: 'asc' },
      take,
    }));
  return rows.map(({ text, question, timesMissed }) => ({
    question: readColumn('Miss', { characterId: id, text }, 'question', () => missedQuestionCodec.decode(question)),
    timesMissed,
  }));
}

export async function saveMiss(unit: Unit, characterId: string, miss: Miss, dueAtAnswer: number): Promise<void> {
  const { question, timesMissed } = miss;
  const { text, topic } = question;
  const row = { text, topic, question: missedQuestionCodec.encode(question), timesMissed, dueAtAnswer };
  await upsertRows(unit, 'Miss', ['characterId', 'text'], [{ characterId, ...row }]);
  forgetMiss(unit, characterId, text);
  unit.readAhead.misses.get(characterId)?.push(row);
}

/** Returns whether the question was waiting to come back. */
export async function deleteMiss(unit: Unit, characterId: string, { text }: Question): Promise<boolean> {
  if (unit.readAhead.misses.get(characterId)?.every((miss) => miss.text !== text)) return false;
  forgetMiss(unit, characterId, text);
  const deletion = Prisma.sql`DELETE FROM "Miss" WHERE "characterId" = ${characterId} AND "text" = ${text}`;
  return (await unit.direct.execute(deletion)) > 0;
}

function forgetMiss({ readAhead: { misses } }: Unit, characterId: string, text: string): void {
  const others = misses.get(characterId)?.filter((miss) => miss.text !== text);
  if (others) misses.set(characterId, others);
}

export function countMisses(unit: Unit, characterId: string): Promise<number> {
  return unit.tables.miss.count({ where: { characterId } });
}

export type MissRow = Omit<StoredMiss, 'characterId' | 'question'>;

export function findMissesAfter(unit: Unit, characterId: string, afterText: string, take: number): Promise<MissRow[]> {
  return unit.tables.miss.findMany({
    where: { characterId, text: { gt: afterText } },
    omit: { characterId: true, question: true },
    orderBy: { text: 'asc' },
    take,
  });
}
