import { CHOICE_COUNT } from '../questions/choices.ts';
import { type AnyQuestion, isFromList } from '../questions/from-list.ts';
import { xpForLevel } from '../questions/ladder.ts';

/** The tables' whole ladder is about as hard as the first few rungs of multiplication. */
const TABLE_RUNGS_TO_A_RUNG = 4;

/** How an answer was given. */
export interface Manner {
  /** Picked from buttons, not typed. */
  chosen: boolean;
  hinted: boolean;
  /** The member asked for the solution instead. It counts as a miss. */
  skipped: boolean;
  /** The member had missed this question, and been shown its answer. */
  repeated: boolean;
}

/** Typed, unaided and at first sight. */
export const PLAIN: Readonly<Manner> = { chosen: false, hinted: false, skipped: false, repeated: false };

/** A hint or choices halve the XP. Both together halve it only once, since those who need both are the weakest. */
export function xpForRightAnswer(question: AnyQuestion, { chosen, hinted }: Manner): number {
  const xp = xpForLevel(rungPaid(question));
  return chosen || hinted ? Math.ceil(xp / 2) : xp;
}

function rungPaid(question: AnyQuestion): number {
  // Nobody knows how hard a list is, and it can be learnt by heart.
  if (isFromList(question)) return 1;
  return question.topic === 'tables' ? Math.ceil(question.level / TABLE_RUNGS_TO_A_RUNG) : question.level;
}

/** How often a blind guess is right. */
export function guessChance({ chosen }: Pick<Manner, 'chosen'>): number {
  return chosen ? 1 / CHOICE_COUNT : 0;
}
