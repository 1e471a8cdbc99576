import type { Miss, PracticeSession } from '../../game/practice/session.ts';
import type { Question, Topic } from '../../game/questions/types.ts';
import { readColumn } from '../damage/read-column.ts';
import type { Miss as StoredMiss } from '../generated/sqlite/client.ts';
import { missedQuestionCodec } from '../questions/codec.ts';
import type { Unit } from '../unit.ts';
import { sessionCodec } from './codec.ts';

export async function findSession(unit: Unit, characterId: string): Promise<PracticeSession | null> {
  const row = await unit.tables.practice.findUnique({ where: { characterId } });
  return (
    row && { ...readColumn('Practice', { characterId }, 'state', () => sessionCodec.decode(row.state)), id: row.id }
  );
}

export async function saveSession(unit: Unit, characterId: string, { id, ...state }: PracticeSession): Promise<void> {
  const values = { id, state: sessionCodec.encode(state) };
  await unit.tables.practice.upsert({
    where: { characterId },
    create: { characterId, ...values },
    update: values,
    select: { id: true },
  });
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
  const rows = await unit.tables.miss.findMany({
    where: { characterId: id, dueAtAnswer: { lte: answered }, topic: { in: topics } },
    orderBy: { dueAtAnswer: 'asc' },
    take,
  });
  return rows.map(({ text, question, timesMissed }) => ({
    question: readColumn('Miss', { characterId: id, text }, 'question', () => missedQuestionCodec.decode(question)),
    timesMissed,
  }));
}

export async function saveMiss(unit: Unit, characterId: string, miss: Miss, dueAtAnswer: number): Promise<void> {
  const { question, timesMissed } = miss;
  const key = { characterId, text: question.text };
  await unit.tables.miss.upsert({
    where: { characterId_text: key },
    create: { ...key, topic: question.topic, question: missedQuestionCodec.encode(question), timesMissed, dueAtAnswer },
    update: { timesMissed, dueAtAnswer },
    select: { topic: true },
  });
}

/** Returns whether the question was waiting to come back. */
export async function deleteMiss(unit: Unit, characterId: string, question: Question): Promise<boolean> {
  return (await unit.tables.miss.deleteMany({ where: { characterId, text: question.text } })).count > 0;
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
