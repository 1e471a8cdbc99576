import type { ConditionId } from './conditions.ts';
import type { Range } from './hooks.ts';
import { ofOneShape } from './table.ts';

/** Stored with every duel. Raise it when a number or a rule changes. */
export const RULES_VERSION = 3;
export const TURN_LIMIT = 60;
const CLASSIC_DAMAGE = 10;

export interface Move {
  readonly emoji: string;
  readonly cost: number;
  /** A move with damage is an attack. */
  readonly damage?: Range;
  /** How often an attack lands. Always, if left out. */
  readonly accuracy?: number;
  /** Against a foe with this condition, the chance that stands in for its accuracy or its chance to inflict. */
  readonly surerOn?: { readonly condition: ConditionId; readonly chance: number };
  /** One more damage for each so much health that the attacker is short of. */
  readonly avenges?: number;
  /** The share of its damage that heals the attacker. */
  readonly drains?: number;
  /** The most mana that it takes from the foe. */
  readonly steals?: number;
  /** Its maker moves again. */
  readonly quick?: boolean;
  readonly healing?: Range;
  readonly manaGain?: number;
  readonly inflicts?: { readonly condition: ConditionId; readonly chance: number };
  /** Extra damage to an unguarded foe with this condition, for each stack of it. It ends the condition. */
  readonly consumes?: { readonly condition: ConditionId; readonly bonus: number };
  /** Conditions of the foe's that do not soften this attack. */
  readonly pierces?: readonly ConditionId[];
  readonly cures?: ConditionId;
  /** A condition of its maker's that loses one stack. */
  readonly eases?: ConditionId;
  readonly grants?: ConditionId;
  /** The computer's fit gives a weight to having the mana for it. */
  readonly worthSavingFor?: boolean;
}

const RECORDS = {
  strike: { emoji: '⚔️', cost: 0, damage: { min: 8, max: 12 }, manaGain: 5 },
  fireball: {
    emoji: '🔥',
    cost: 25,
    damage: { min: 22, max: 30 },
    consumes: { condition: 'poison', bonus: 10 },
    worthSavingFor: true,
  },
  venom: { emoji: '🐍', cost: 10, damage: { min: 5, max: 9 }, inflicts: { condition: 'poison', chance: 0.8 } },
  shock: {
    emoji: '⚡',
    cost: 15,
    damage: { min: 11, max: 15 },
    pierces: ['guard', 'armour'],
    inflicts: { condition: 'paralysis', chance: 1 },
  },
  lullaby: {
    emoji: '🌙',
    cost: 15,
    damage: { min: 9, max: 13 },
    inflicts: { condition: 'sleep', chance: 0.75 },
    worthSavingFor: true,
  },
  heal: { emoji: '💚', cost: 20, healing: { min: 17, max: 23 }, cures: 'poison', eases: 'hex' },
  guard: { emoji: '🛡️', cost: 0, manaGain: 10, grants: 'guard' },

  bash: { emoji: '🔨', cost: 10, damage: { min: 10, max: 15 }, grants: 'guard' },
  avenge: { emoji: '🦁', cost: 20, damage: { min: 8, max: 16 }, avenges: 4, pierces: ['armour'], worthSavingFor: true },
  fortify: { emoji: '🧱', cost: 10, grants: 'armour' },

  hex: {
    emoji: '🧿',
    cost: 5,
    damage: { min: 7, max: 11 },
    pierces: ['guard'],
    inflicts: { condition: 'hex', chance: 0.68 },
    surerOn: { condition: 'poison', chance: 1 },
  },
  reap: {
    emoji: '🌾',
    cost: 15,
    damage: { min: 17, max: 23 },
    pierces: ['guard'],
    consumes: { condition: 'hex', bonus: 9 },
    worthSavingFor: true,
  },
  drain: { emoji: '🦇', cost: 20, damage: { min: 10, max: 14 }, pierces: ['armour'], drains: 1, cures: 'poison' },

  jab: { emoji: '🗡️', cost: 15, damage: { min: 4, max: 6 }, quick: true },
  gamble: {
    emoji: '🎲',
    cost: 25,
    damage: { min: 28, max: 34 },
    accuracy: 0.5,
    surerOn: { condition: 'poison', chance: 0.9 },
    worthSavingFor: true,
  },
  steal: { emoji: '🧤', cost: 5, damage: { min: 2, max: 5 }, pierces: ['guard'], steals: 10 },
} satisfies Record<string, Move>;

/** Stored, and part of button ids, so none is ever renamed. In a classic duel the one move is `strike`. */
export type MoveId = keyof typeof RECORDS;
/** Each move with its exact fields, for the compiler to tell which words a language needs. */
export type MoveRecord = (typeof RECORDS)[MoveId];
export const MOVES: Record<MoveId, Move> = RECORDS;
const IDS = Object.keys(MOVES) as readonly MoveId[];
const ENTRIES = ofOneShape(MOVES);
export const MOVE_IDS = IDS;

/** For the search: on so few ids, a loop over constants that are not exported beats `MOVES[id]`. */
export function moveOf(id: MoveId): Move {
  for (let rank = 0; rank < IDS.length; rank++) if (IDS[rank] === id) return ENTRIES[rank] as Move;
  throw new RangeError(`There is no move ${id}`);
}

/** What `strike` stands for in a classic duel. */
export const CLASSIC_ATTACK: Move = {
  emoji: MOVES.strike.emoji,
  cost: 0,
  damage: { min: CLASSIC_DAMAGE, max: CLASSIC_DAMAGE },
};

/** Scales a move's damage, healing and mana gain. A fizzled move also does nothing else. */
export const POWER_SCALE = { fast: 1.2, full: 1, fizzled: 0.5 } as const;
