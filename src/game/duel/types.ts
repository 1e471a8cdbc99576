import type { Random, RandomState } from '../random.ts';
import type { ClassId } from './classes.ts';
import type { ConditionId } from './conditions.ts';
import type { EndCause } from './hooks.ts';
import type { MoveId, POWER_SCALE } from './moves.ts';

export const MODES = ['tactics', 'sums', 'classic'] as const;
export type Mode = (typeof MODES)[number];

export const COMPUTER_DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type ComputerDifficulty = (typeof COMPUTER_DIFFICULTIES)[number];

/** A duel rolls its own generator; the computer passes dice that visit each outcome in turn. */
export type Dice = Pick<Random, 'int' | 'chance'>;

export type Seat = 0 | 1;
/** How a sums question went. Other modes always play at `full`. */
export type Power = keyof typeof POWER_SCALE;

export interface Vitals {
  health: number;
  mana: number;
}

export interface HeldCondition {
  readonly id: ConditionId;
  /** Counts down from the condition's `lasts`, or up as it stacks, and is never 0. */
  readonly left: number;
}

/** Copies share the two lists, so a change replaces a list and never edits it. */
export interface Fighter extends Vitals {
  maxHealth: number;
  classId: ClassId;
  /** In the order of the buttons, and the same for the whole duel. */
  moves: readonly MoveId[];
  /** In the order of the conditions' table. */
  conditions: readonly HeldCondition[];
  movesMade: number;
  missedInARow: number;
}

export interface Outcome {
  /** Null for a draw. */
  winner: Seat | null;
  reason: 'knockout' | 'turnLimit' | 'forfeit' | 'timeout' | 'putAway';
}

/** Everything a player can see. */
export interface Position {
  mode: Mode;
  /** Starts at 1 and grows with every turn, so it also serves as the step in button ids. */
  turn: number;
  toMove: Seat;
  fighters: [Fighter, Fighter];
  outcome: Outcome | null;
}

export interface RulesState extends Position {
  random: RandomState;
}

export type DuelAction =
  | { type: 'move'; seat: Seat; move: MoveId; power: Power }
  | { type: 'miss'; seat: Seat }
  /** `putAway` gives up a fight against the computer that has waited its whole time. */
  | { type: 'forfeit' | 'putAway'; seat: Seat };

/** `seat` is who did it, or for a condition (an `effect`) who it is on. Every amount is the change really applied. */
export type DuelEvent =
  | { type: 'attacked'; seat: Seat; move: MoveId; power: Power; damage: number; guarded: boolean; ignited: boolean }
  | { type: 'healed'; seat: Seat; move?: MoveId; power: Power; amount: number }
  | { type: 'guarded'; seat: Seat; power: Power }
  | { type: 'used' | 'missed'; seat: Seat; move: MoveId; power: Power }
  | { type: 'manaChanged'; seat: Seat; amount: number; effect?: ConditionId }
  | { type: 'effectHealed' | 'effectSaved'; seat: Seat; effect: ConditionId; amount: number }
  | { type: 'effectStarted' | 'effectEased'; seat: Seat; effect: ConditionId }
  | { type: 'effectEnded'; seat: Seat; effect: ConditionId; cause: EndCause }
  | { type: 'effectResisted'; seat: Seat; effect: ConditionId; cause: 'luck' | ConditionId }
  | { type: `${ConditionId}Hurt`; seat: Seat; damage: number }
  | { type: 'turnLost'; seat: Seat; cause: 'clock' | ConditionId }
  | { type: 'forfeited'; seat: Seat };

/** What is stored for each action. The first record of a duel is its opening, with no action. */
export interface TurnRecord {
  action: DuelAction | null;
  events: DuelEvent[];
  position: Position;
}

export type DuelRefusal = 'duelOver' | 'notYourTurn' | 'moveNotInMode' | 'moveNotCarried' | 'notEnoughMana';

export type Applied = { ok: true; state: RulesState; events: DuelEvent[] } | { ok: false; refusal: DuelRefusal };
