import { knownBadges } from '../../../game/badges/award.ts';
import { BADGE_GROUPS, BADGE_IDS, BADGES, type BadgeId } from '../../../game/badges/badges.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { CharacterSheet } from '../../../services/character/characters.ts';
import { go } from '../../core/views/buttons.ts';
import { dotted, lines, plain } from '../../core/views/text.ts';
import { ACCENT, type View } from '../../core/views/view.ts';

/** More than this at once are named without their rules, so that the result stays in view. */
const MOST_EXPLAINED = 3;

export function badgeLabel(t: Translator, id: BadgeId): string {
  return `${BADGES[id].emoji} ${t(`badge.${id}`)}`;
}

/** The lines that announce new badges in a result. Empty if there are none. */
export function badgeNews(t: Translator, earned: readonly BadgeId[] = []): string {
  if (earned.length > MOST_EXPLAINED) {
    return t('badges.earnedMany', { badges: t.list(earned.map((id) => badgeLabel(t, id))) });
  }
  return lines(...earned.flatMap((id) => [t('badges.earned', { badge: badgeLabel(t, id) }), `-# ${badgeRule(t, id)}`]));
}

/** Every badge by group: those held first, then how to earn the rest. */
export function badgesView(t: Translator, sheet: CharacterSheet): View {
  const held = knownBadges(sheet.badges);
  const groups = BADGE_GROUPS.map((group) => {
    const ids = BADGE_IDS.filter((id) => BADGES[id].group === group);
    return lines(
      `### ${t(`badges.group.${group}`)}`,
      ...ids.filter((id) => held.includes(id)).map((id) => `**${badgeLabel(t, id)}**\n-# ${badgeRule(t, id)}`),
      ...ids.filter((id) => !held.includes(id)).map((id) => toEarnText(t, sheet, id)),
    );
  });
  const title = t('badges.title', { name: plain(sheet.name), held: held.length, all: BADGE_IDS.length });
  return { accent: ACCENT.character, parts: [`## ${title}`, ...groups, [go(t, 'stats')]] };
}

function toEarnText(t: Translator, sheet: CharacterSheet, id: BadgeId): string {
  const { counts, goal } = BADGES[id];
  const progress = counts && goal > 1 && t('badges.progress', { count: Math.min(goal, sheet[counts]), goal });
  return lines(dotted(`🔒 ${t(`badge.${id}`)}`, progress), `-# ${badgeRule(t, id)}`);
}

function badgeRule(t: Translator, id: BadgeId): string {
  return t(`badge.${id}.rule`, BADGES[id]);
}
