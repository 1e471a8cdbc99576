import { CLASS_IDS, CLASSES, type ClassId } from '../duel/classes.ts';
import { relicsOpenedAt, runHealth } from '../spire/levels.ts';
import type { RelicId } from '../spire/relics.ts';
import { FLOORS } from '../tower/floors.ts';
import { type TitleId, titleFor } from './titles.ts';

/** Something that a level brings. */
export type Opening =
  | { of: 'class'; id: ClassId }
  /** Up to this floor. */
  | { of: 'floors'; floor: number }
  | { of: 'relic'; id: RelicId }
  /** What a run in the Spire now starts with. */
  | { of: 'runHealth'; health: number }
  | { of: 'title'; id: TitleId };

/** No two levels that bring something are further apart. */
const WIDEST_GAP = 10;

/** The most exciting first. */
export function openedAt(level: number): Opening[] {
  const floor = FLOORS.findLast((each) => each.level === level);
  const openings: (Opening | false | undefined)[] = [
    ...CLASS_IDS.filter((id) => CLASSES[id].level === level).map((id) => ({ of: 'class' as const, id })),
    floor && { of: 'floors', floor: floor.number },
    ...relicsOpenedAt(level).map((id) => ({ of: 'relic' as const, id })),
    titleFor(level) !== titleFor(level - 1) && { of: 'title', id: titleFor(level) },
    runHealth(level) > runHealth(level - 1) && { of: 'runHealth', health: runHealth(level) },
  ];
  return openings.filter((opening) => !!opening);
}

/** The best of what the next level that brings anything brings. Null once everything is open. */
export function nextOpening(after: number): { level: number; opening: Opening } | null {
  for (let level = after + 1; level <= after + WIDEST_GAP; level++) {
    const [opening] = openedAt(level);
    if (opening) return { level, opening };
  }
  return null;
}
