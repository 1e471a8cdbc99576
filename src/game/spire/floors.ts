import { MAX_MANA } from '../character/character.ts';
import type { ComputerDifficulty, Vitals } from '../duel/types.ts';
import { Random } from '../random.ts';
import { FLOORS } from '../tower/floors.ts';
import { SPIRE_FOE_IDS, type SpireFoeId } from './foes.ts';
import { compounded } from './powers.ts';
import { weekNumber } from './twists.ts';

/** The Spire's floors are numbered on from the tower's. */
export const FIRST_SPIRE_FLOOR = FLOORS.length + 1;

/** It compounds, as relics do. */
export const FOE_HEALTH = { first: 48, percentAFloor: 5 } as const;
const FOE_MANA = { first: 10, aFloor: 5 } as const;
/** The floors from which foes play at each difficulty. */
const FOE_WITS = { normal: FIRST_SPIRE_FLOOR + 2, hard: FIRST_SPIRE_FLOOR + 29 } as const;

export interface SpireFloor extends Vitals {
  foe: SpireFoeId;
  difficulty: ComputerDifficulty;
}

export function spireFloorAt(week: number, floor: number): SpireFloor {
  const height = floor - FIRST_SPIRE_FLOOR;
  const foes = Random.fromSeed(weekNumber(week)).shuffled(SPIRE_FOE_IDS);
  return {
    foe: foes[height % foes.length] as SpireFoeId,
    health: Math.round(FOE_HEALTH.first * compounded(FOE_HEALTH.percentAFloor, height)),
    mana: Math.min(MAX_MANA, FOE_MANA.first + FOE_MANA.aFloor * height),
    difficulty: floor >= FOE_WITS.hard ? 'hard' : floor >= FOE_WITS.normal ? 'normal' : 'easy',
  };
}
