import type { QuestionFromList } from '../questions/from-list.ts';
import { gcd } from '../questions/school/kit.ts';
import type { Random } from '../random.ts';
import { revisitGap } from './revisit.ts';

/** The most of a list's questions that a sitting holds. Its state is written at every answer, and a list can be long. */
const HAND_SIZE = 50;

export interface Held {
  question: QuestionFromList;
  timesMissed: number;
}

/** Steps through a list's positions in a scattered order, and meets each once before any comes again. */
export interface Walk {
  size: number;
  stride: number;
  position: number;
}

/** A sitting's own copy of a list's questions, which goes on whatever becomes of the list. */
export interface Hand {
  listId: string;
  /** Null if the whole list is in hand. */
  walk: Walk | null;
  /** Those after the open question, soonest first. */
  waiting: Held[];
}

/** The positions that a sitting begins with, and the walk to the rest. */
export function firstDeal(random: Random, size: number): { positions: number[]; walk: Walk | null } {
  let walk = { size, stride: random.int(1, size), position: random.int(0, size - 1) };
  while (gcd(size, walk.stride) > 1) walk.stride += 1;
  const positions = Array.from({ length: Math.min(size, HAND_SIZE) }, () => {
    walk = stepOn(walk);
    return walk.position;
  });
  return { positions: random.shuffled(positions), walk: size > HAND_SIZE ? walk : null };
}

export function stepOn(walk: Walk): Walk {
  return { ...walk, position: (walk.position + walk.stride) % walk.size };
}

/** A miss comes back after a few others. One that was right goes to the back, or gives that place to a `fresh` one. */
export function afterAnswer(waiting: Held[], closed: Held, correct: boolean, fresh = closed.question): Held[] {
  if (correct) return [...waiting, { question: fresh, timesMissed: 0 }];
  const timesMissed = closed.timesMissed + 1;
  return waiting.toSpliced(revisitGap(timesMissed), 0, { question: closed.question, timesMissed });
}
