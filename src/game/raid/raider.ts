import type { Question } from '../questions/types.ts';
import { RAID_MOVES, type RaidMove } from './bosses.ts';
import type { Action } from './clash.ts';

/** A member's sum. It stays theirs until they answer it, so that letting a round go by draws no other. */
export interface RaidSum {
  question: Question;
  askedAt: number;
  /** The round in which it was drawn, which names it in forms and in history. */
  step: number;
  /** The move that it was last opened for, and in which round. */
  move: RaidMove;
  round: number;
}

/** One member's part in a raid. `attack`, `heal` and `guard` are the strength that they have given to each. */
export interface Raider extends Record<RaidMove, number> {
  /** The last round in which they joined, picked a move or answered. */
  seenRound: number;
  lastRound: number;
  lastMove: RaidMove | null;
  lastStrength: number;
  /** The strength of an answer that came after its round. Their next move takes it, and no sum. */
  heldStrength: number;
  answered: number;
  correct: number;
}

export const NEW_RAIDER: Readonly<Raider> = {
  attack: 0,
  heal: 0,
  guard: 0,
  seenRound: 0,
  lastRound: 0,
  lastMove: null,
  lastStrength: 0,
  heldStrength: 0,
  answered: 0,
  correct: 0,
};

export function withAction<Own extends Raider>(raider: Own, round: number, { move, strength }: Action): Own {
  const last = { seenRound: round, lastRound: round, lastMove: move, lastStrength: strength };
  return { ...raider, ...last, heldStrength: 0, [move]: raider[move] + strength };
}

export function actionsIn(round: number, raiders: readonly Raider[]): Action[] {
  return raiders.flatMap(({ lastRound, lastMove, lastStrength }) =>
    lastRound === round && lastMove ? [{ move: lastMove, strength: lastStrength }] : [],
  );
}

export function strengthGiven(raider: Raider): number {
  return RAID_MOVES.reduce((sum, move) => sum + raider[move], 0);
}
