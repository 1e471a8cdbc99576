import { DAY } from '../time.ts';
import {
  asConditions,
  leech,
  manaEachTurn,
  type Power,
  poisonsFoe,
  sharperStrike,
  sometimesDouble,
  stronger,
  strongerSpells,
  strongerWhenHurt,
  thorns,
} from './powers.ts';

export interface Twist {
  emoji: string;
  /** The one number in its description, or 0. */
  amount: number;
  inFight: Power;
  /** Set for a twist that only foes have: the percentage that it adds to their health. */
  foeHealth?: number;
}

const weaker: Power = (percent) => stronger(-percent);

/** In the order of the weeks, so that no two alike are neighbours. */
const RECORDS = {
  manaSpring: { emoji: '⛲', amount: 4, inFight: manaEachTurn },
  giants: { emoji: '🗿', amount: 25, inFight: weaker, foeHealth: 30 },
  highStakes: { emoji: '🎰', amount: 20, inFight: sometimesDouble },
  brambles: { emoji: '🌵', amount: 2, inFight: thorns },
  wildMagic: { emoji: '🎆', amount: 40, inFight: strongerSpells },
  vampires: { emoji: '🧛', amount: 20, inFight: leech },
  glass: { emoji: '🥂', amount: 40, inFight: stronger, foeHealth: -30 },
  miasma: { emoji: '🌫️', amount: 0, inFight: poisonsFoe },
  coldSteel: { emoji: '⚒️', amount: 5, inFight: sharperStrike },
  lastStand: { emoji: '🚩', amount: 50, inFight: strongerWhenHurt },
} satisfies Record<string, Twist>;

/** Stored, so none is ever renamed. Each is also the id of a condition. */
export type TwistId = keyof typeof RECORDS;
export const TWISTS: Record<TwistId, Twist> = RECORDS;
export const TWIST_IDS = Object.keys(TWISTS) as readonly TwistId[];
export const TWIST_CONDITIONS = asConditions(TWISTS);

/** Counts weeks from 1970. `week` is a key from `weekOf`. */
export function weekNumber(week: number): number {
  return Math.floor(week / (7 * DAY));
}

export function twistOf(week: number): TwistId {
  return TWIST_IDS[weekNumber(week) % TWIST_IDS.length] as TwistId;
}
