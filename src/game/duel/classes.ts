import type { MoveId } from './moves.ts';

export interface FighterClass {
  readonly emoji: string;
  /** The character level that opens it. */
  readonly level: number;
  /** In the order of the buttons. */
  readonly moves: readonly MoveId[];
  /** Its mana at the start, by how the toss went. This makes moving first no edge. */
  readonly openingMana: { readonly first: number; readonly second: number };
}

const RECORDS = {
  adventurer: {
    emoji: '🧭',
    level: 1,
    moves: ['strike', 'fireball', 'venom', 'shock', 'lullaby', 'heal', 'guard'],
    openingMana: { first: 45, second: 50 },
  },
  knight: {
    emoji: '🏰',
    level: 3,
    moves: ['strike', 'bash', 'avenge', 'venom', 'fortify', 'heal', 'guard'],
    openingMana: { first: 40, second: 50 },
  },
  witch: {
    emoji: '🔮',
    level: 6,
    moves: ['strike', 'hex', 'reap', 'drain', 'venom', 'lullaby', 'guard'],
    openingMana: { first: 35, second: 45 },
  },
  rogue: {
    emoji: '🎭',
    level: 9,
    moves: ['strike', 'jab', 'gamble', 'steal', 'venom', 'lullaby', 'guard'],
    openingMana: { first: 40, second: 50 },
  },
} satisfies Record<string, FighterClass>;

/** Stored, and a command's choices, so none is ever renamed. */
export type ClassId = keyof typeof RECORDS;
export const CLASSES: Record<ClassId, FighterClass> = RECORDS;
export const CLASS_IDS = Object.keys(CLASSES) as readonly ClassId[];
/** Everyone's first class, and that of every fighter stored before there were classes. */
export const FIRST_CLASS = 'adventurer' satisfies ClassId;

export function classesOpenAt(level: number): ClassId[] {
  return CLASS_IDS.filter((id) => CLASSES[id].level <= level);
}

/** Reads a stored id. One that is no class counts as the first, which costs its owner one free change. */
export function classNamed(stored: string): ClassId {
  return CLASS_IDS.find((id) => id === stored) ?? FIRST_CLASS;
}
