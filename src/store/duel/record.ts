import type { BadgeId } from '../../game/badges/badges.ts';
import type { RewardLimit, SeatOutcome } from '../../game/duel/rewards.ts';
import type { DuelState } from '../../game/duel/state.ts';
import type { ComputerDifficulty, Mode } from '../../game/duel/types.ts';
import type { Person } from '../character/characters.ts';
import type { GameRow } from '../game-row.ts';

/** `abandoned` is an end with no result. A challenge is `superseded` when one of its two begins another duel. */
export type DuelStatus =
  'challenge' | 'live' | 'finished' | 'declined' | 'withdrawn' | 'lapsed' | 'superseded' | 'abandoned';

export interface SeatResult {
  outcome: SeatOutcome;
  xp: number;
  rewardLimit: RewardLimit | null;
  ratingBefore: number | null;
  ratingAfter: number | null;
  /** Those that the duel earned, if any. */
  badges?: BadgeId[];
}

export interface SeatRecord {
  /** Null for the computer, an erased member, and a challenge not yet accepted. */
  person: Person | null;
  result: SeatResult | null;
}

export interface DuelRecord extends GameRow {
  kind: 'duel';
  status: DuelStatus;
  mode: Mode;
  rated: boolean;
  friendly: boolean;
  invitedUserId: string | null;
  /** The computer always holds seat 1. */
  computer: ComputerDifficulty | null;
  towerFloor: number | null;
  tournamentId: string | null;
  rulesVersion: number;
  /** Null until a challenge is accepted, and in a duel with newer rules than this version's. */
  state: DuelState | null;
  seats: [SeatRecord, SeatRecord];
}
