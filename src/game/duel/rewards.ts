import type { ComputerDifficulty, Outcome, Position, Seat } from './types.ts';

export const PAIR_DUELS_A_DAY = 3;
export const RANKED_AFTER = { duels: 5, opponents: 3 } as const;
const MOVES_TO_COUNT = 2;

const XP_AGAINST_PERSON = { win: 50, draw: 30, loss: 20 } as const;
const XP_FOR_BEATING = { easy: 20, normal: 35, hard: 50 } as const;
/** For each floor cleared. The day's three runs bound it, so it does not taper. */
export const SPIRE_XP = 10;
const SHARE_AGAINST_COMPUTER = { win: 1, draw: 0.5, loss: 0.25 } as const;
/** The share of XP that the day's first, second, third... duel against the computer earns. */
const TAPER = [1, 1, 1, 0.75, 0.75, 0.5, 0.5, 0.25, 0.25, 0.25];
const TAPER_FLOOR = 0.1;

export type SeatOutcome = 'win' | 'loss' | 'draw';

/** Why a duel paid less than usual. */
export type RewardLimit = 'classic' | 'pairLimit' | 'givenUpEarly' | 'tapered';

export type Opposition =
  | { kind: 'person'; paidDuelsOfPair: number }
  | { kind: 'computer'; difficulty: ComputerDifficulty; earlierDuelsToday: number }
  | { kind: 'spire'; height: number }
  | { kind: 'tower'; floor: number; cleared: boolean; earlierDuelsToday: number };

export interface Reward {
  outcome: SeatOutcome;
  xp: number;
  /** Whether a rated duel moves this seat's rating. */
  rates: boolean;
  /** Whether it adds to the wins, losses or draws on the sheet. */
  recorded: boolean;
  limit: RewardLimit | null;
}

export function seatOutcome({ winner }: Outcome, seat: Seat): SeatOutcome {
  return winner === null ? 'draw' : winner === seat ? 'win' : 'loss';
}

export function isGivenUp(outcome: Outcome): outcome is Outcome & { reason: 'forfeit' | 'timeout' | 'putAway' } {
  return outcome.reason !== 'knockout' && outcome.reason !== 'turnLimit';
}

export function rewardFor(end: Position, ending: Outcome, seat: Seat, against: Opposition): Reward {
  const outcome = seatOutcome(ending, seat);
  const nothing: Reward = { outcome, xp: 0, rates: false, recorded: true, limit: null };
  if (end.mode === 'classic') return { ...nothing, recorded: false, limit: 'classic' };

  const givenUp = isGivenUp(ending);
  const quit = givenUp && outcome === 'loss';
  if (against.kind === 'person') {
    if (against.paidDuelsOfPair >= PAIR_DUELS_A_DAY)
      return { ...nothing, recorded: quit || !givenUp, limit: 'pairLimit' };
    if (givenUp && end.fighters.some((fighter) => fighter.movesMade < MOVES_TO_COUNT)) {
      return { ...nothing, rates: quit, recorded: quit, limit: 'givenUpEarly' };
    }
    return { ...nothing, xp: quit ? 0 : XP_AGAINST_PERSON[outcome], rates: true };
  }

  if (quit) return nothing;
  if (against.kind === 'spire') return { ...nothing, xp: outcome === 'win' ? SPIRE_XP : 0 };
  const prize = against.kind === 'tower' ? 25 + 5 * against.floor : XP_FOR_BEATING[against.difficulty];
  // A floor is cleared only once, so there is nothing to farm.
  const firstClear = against.kind === 'tower' && !against.cleared && outcome === 'win';
  const taper = firstClear ? 1 : (TAPER[against.earlierDuelsToday] ?? TAPER_FLOOR);
  const xp = Math.round(prize * SHARE_AGAINST_COMPUTER[outcome] * taper);
  return { ...nothing, xp, limit: taper < 1 ? 'tapered' : null };
}
