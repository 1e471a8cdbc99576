import type { Manner } from '../../game/practice/manner.ts';
import type { AnyQuestion } from '../../game/questions/from-list.ts';
import { readColumn } from '../damage/read-column.ts';
import { toDate } from '../game-row.ts';
import type { Answer as AnswerRow } from '../generated/sqlite/client.ts';
import { insertRows } from '../rows.ts';
import type { Unit } from '../unit.ts';
import { questionCodec } from './codec.ts';

/** Where every member began, before answers stored the skill that they started from. */
const FIRST_SKILL = 2;

export type AnswerSource = 'quiz' | 'raid' | 'practice' | 'duel' | 'sprint' | 'daily' | 'homework';

export interface AnswerRecord extends Manner {
  /** Counts the character's answers from 1. */
  number: number;
  source: AnswerSource;
  gameId: string;
  step: number;
  question: AnyQuestion;
  /** Null when the time ran out, or the question was skipped. */
  given: string | null;
  correct: boolean;
  elapsedMs: number;
  /** The skill in the question's topic after this answer, or 0 for a list's question. */
  skill: number;
  /** Null in rows from before it was stored, other than a member's first. */
  skillBefore: number | null;
  answeredAt: number;
  /** Until then the member may not see the right answer. */
  solutionAt?: number;
}

export async function addAnswer(unit: Unit, characterId: string, answer: AnswerRecord): Promise<void> {
  const row = {
    ...answer,
    characterId,
    question: questionCodec.encode(answer.question),
    answeredAt: new Date(answer.answeredAt),
    solutionAt: toDate(answer.solutionAt ?? null),
  };
  await insertRows(unit, 'Answer', [row]);
}

/** The answers numbered `first` to `last`, oldest first. */
export async function findAnswers(
  unit: Unit,
  characterId: string,
  first: number,
  last: number,
): Promise<AnswerRecord[]> {
  const rows = await unit.tables.answer.findMany({
    where: { characterId, number: { gte: first, lte: last } },
    omit: { characterId: true },
    orderBy: { number: 'asc' },
  });
  return rows.map((row) => toAnswer(characterId, row));
}

export function toAnswer(characterId: string, row: Omit<AnswerRow, 'characterId'>): AnswerRecord {
  return {
    ...row,
    source: row.source as AnswerSource,
    question: readColumn('Answer', { characterId, number: row.number }, 'question', () =>
      questionCodec.decode(row.question),
    ),
    skillBefore: row.skillBefore ?? (row.number === 1 ? FIRST_SKILL : null),
    answeredAt: +row.answeredAt,
    solutionAt: row.solutionAt?.getTime(),
  };
}
