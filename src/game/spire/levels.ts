import { FLOORS, floorAt } from '../tower/floors.ts';
import { RELIC_IDS, RELICS, type RelicId } from './relics.ts';

// What levels give once the tower has no floor left to open.

export const RUN_HEALTH = { least: 150, aLevel: 2, most: 190 } as const;

/** The health that a run starts with. */
export function runHealth(level: number): number {
  const levelsAbove = Math.max(0, level - floorAt(FLOORS.length).level);
  return Math.min(RUN_HEALTH.most, RUN_HEALTH.least + RUN_HEALTH.aLevel * levelsAbove);
}

export function relicsOpenedAt(level: number): RelicId[] {
  return RELIC_IDS.filter((id) => RELICS[id].level === level);
}

export function relicsOpenAt(level: number): RelicId[] {
  return RELIC_IDS.filter((id) => (RELICS[id].level ?? 0) <= level);
}
