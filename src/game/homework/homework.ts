import type { AnyQuestion } from '../questions/from-list.ts';
import type { Difficulty, Topic } from '../questions/types.ts';
import { Random } from '../random.ts';
import { DAY } from '../time.ts';

export const HOMEWORK_QUESTIONS = { min: 1, max: 50 } as const;

/** Homework is deleted this long after it was due, and a quiz leaves the report this long after it ended. */
export const KEPT_FOR_TEACHERS_MS = 365 * DAY;

export type HomeworkSource =
  | { kind: 'topic'; topic: Topic; table: number | null; difficulty: Difficulty | null }
  | { kind: 'list'; name: string; closed: boolean };

export interface Homework {
  source: HomeworkSource;
  questions: number;
  /** The end of the due day. */
  dueAt: number;
  closedAt: number | null;
}

/** The question that a pupil has before them. */
export interface HomeworkQuestion {
  question: AnyQuestion;
  /** Null where the answer is typed. */
  choices: string[] | null;
  hinted: boolean;
  /** The texts of the questions just before it, which the next should not repeat. */
  recent: string[];
}

export function isLate({ dueAt }: Pick<Homework, 'dueAt'>, time: number): boolean {
  return time >= dueAt;
}

/** Closing early releases nothing, since the teacher may yet reopen the homework or set the list again. */
export function solutionsWait({ source, dueAt }: Homework, now: number): boolean {
  return source.kind === 'list' && source.closed && now < dueAt;
}

/** Every pupil gets the same questions of a list in an order of their own, so that "the third is B" helps nobody. */
export function positionAt({ questions }: Homework, orderSeed: number, step: number): number {
  const positions = Array.from({ length: questions }, (_, position) => position);
  return Random.fromSeed(orderSeed).shuffled(positions)[step - 1] as number;
}
