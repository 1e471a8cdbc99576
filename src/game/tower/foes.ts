import type { Mind } from '../duel/computer/choose.ts';

export interface Foe {
  emoji: string;
  health: number;
  mana: number;
  mind: Mind;
}

const RECORDS = {
  noughtDoormat: { emoji: '🐌', health: 45, mana: 0, mind: { difficulty: 'easy', style: { knows: ['guard'] } } },
  tallyRat: { emoji: '🐀', health: 65, mana: 0, mind: { difficulty: 'easy', style: { knows: [] } } },
  sirBracket: {
    emoji: '🐢',
    health: 80,
    mana: 30,
    mind: { difficulty: 'easy', style: { knows: ['shock'], habits: { guard: 'unguarded' } } },
  },
  toadRemainder: {
    emoji: '🐸',
    health: 85,
    mana: 40,
    mind: { difficulty: 'easy', style: { knows: [], habits: { venom: 'always' } } },
  },
  uncountedSheep: {
    emoji: '🐑',
    health: 90,
    mana: 50,
    mind: { difficulty: 'easy', style: { knows: ['guard'], habits: { lullaby: 'always' } } },
  },
  compoundMiser: {
    emoji: '🐉',
    health: 95,
    mana: 50,
    mind: { difficulty: 'normal', style: { habits: { guard: 'shortOfFireball', fireball: 'always' } } },
  },
  recurringTroll: {
    emoji: '🧌',
    health: 95,
    mana: 50,
    mind: { difficulty: 'normal', style: { knows: [], habits: { heal: 'hurt' } } },
  },
  randomJester: { emoji: '🃏', health: 100, mana: 50, mind: { difficulty: 'easy' } },
  roundupImp: {
    emoji: '👺',
    health: 95,
    mana: 50,
    mind: { difficulty: 'normal', style: { knows: ['guard'], habits: { fireball: 'always' } } },
  },
  alternatingEel: {
    emoji: '⚡',
    health: 100,
    mana: 50,
    mind: { difficulty: 'normal', style: { knows: [], habits: { shock: 'foeUnparalysed' } } },
  },
  adder: {
    emoji: '🐍',
    health: 100,
    mana: 50,
    mind: { difficulty: 'normal', style: { knows: ['guard', 'heal'], habits: { venom: 'foeUnpoisoned' } } },
  },
  madamCatalyst: {
    emoji: '🧪',
    health: 100,
    mana: 50,
    mind: { difficulty: 'normal', style: { knows: ['venom', 'shock'], habits: { fireball: 'foePoisoned' } } },
  },
  auditor: {
    emoji: '🦉',
    health: 100,
    mana: 50,
    mind: { difficulty: 'hard', style: { knows: ['shock', 'lullaby'] } },
  },
  professorDrone: {
    emoji: '🐝',
    health: 100,
    mana: 50,
    mind: { difficulty: 'normal', style: { habits: { lullaby: 'foeOpen' } } },
  },
  longDivision: {
    emoji: '🪓',
    health: 100,
    mana: 50,
    mind: { difficulty: 'normal', style: { knows: ['venom', 'shock', 'guard'], habits: { fireball: 'foeHurt' } } },
  },
  commonDenominator: {
    emoji: '🦏',
    health: 88,
    mana: 50,
    mind: { difficulty: 'hard', style: { habits: { shock: 'foeGuarding' } } },
  },
  sisterInverse: {
    emoji: '🦢',
    health: 90,
    mana: 50,
    mind: { difficulty: 'hard', style: { habits: { heal: 'poisoned' } } },
  },
  exponent: {
    emoji: '🌋',
    health: 100,
    mana: 50,
    mind: { difficulty: 'hard', style: { knows: ['fireball', 'venom', 'shock', 'lullaby'] } },
  },
  asymptote: {
    emoji: '👻',
    health: 100,
    mana: 50,
    mind: { difficulty: 'hard', style: { knows: ['venom', 'shock', 'lullaby', 'heal', 'guard'] } },
  },
  grandTotal: { emoji: '👑', health: 100, mana: 50, mind: { difficulty: 'hard' } },
} satisfies Record<string, Foe>;

/** Stored with each fight, so a foe keeps its id and its record, even once no floor has it. */
export type FoeId = keyof typeof RECORDS;
export const FOES: Record<FoeId, Foe> = RECORDS;
