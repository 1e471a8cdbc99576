import { BADGE_IDS, BADGES, type BadgeId, type Feats } from './badges.ts';

export interface Decorated extends Feats {
  /** Oldest first. It may hold a later version's ids, which are kept but not shown. */
  badges: readonly string[];
}

/** A badge that was just deserved, or false, so that a caller can write `won && 'raidWon'`. */
export type Deed = BadgeId | false;

/**
 * Adds the badges for `deeds`, and any that the record now shows. `earned` holds only those that are new, so the caller
 * that saves `character` is the only one to announce them.
 */
export function award<Own extends Decorated>(
  character: Own,
  deeds: readonly Deed[] = [],
): { character: Own; earned: BadgeId[] } {
  const earned = BADGE_IDS.filter(
    (id) => (deeds.includes(id) || isShownBy(character, id)) && !character.badges.includes(id),
  );
  return {
    character: earned.length > 0 ? { ...character, badges: [...character.badges, ...earned] } : character,
    earned,
  };
}

export function badgesShownBy(feats: Feats): BadgeId[] {
  return BADGE_IDS.filter((id) => isShownBy(feats, id));
}

/** Those of `ids` that this version knows, in their order. */
export function knownBadges(ids: readonly string[]): BadgeId[] {
  return ids.filter((id): id is BadgeId => Object.hasOwn(BADGES, id));
}

function isShownBy(feats: Feats, id: BadgeId): boolean {
  const { counts, goal } = BADGES[id];
  return counts !== undefined && feats[counts] >= goal;
}
