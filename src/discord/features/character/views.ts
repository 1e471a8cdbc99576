import { knownBadges } from '../../../game/badges/award.ts';
import { BADGE_IDS, BADGES } from '../../../game/badges/badges.ts';
import { MAX_HEALTH, MAX_MANA } from '../../../game/character/character.ts';
import { canLevelUp, xpForNextLevel } from '../../../game/character/progression.ts';
import { titleFor } from '../../../game/character/titles.ts';
import { classesOpenAt } from '../../../game/duel/classes.ts';
import { FLOORS } from '../../../game/tower/floors.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { CharacterSheet } from '../../../services/character/characters.ts';
import { go, levelUpButton } from '../../core/views/buttons.ts';
import { dotted, lines, plain } from '../../core/views/text.ts';
import type { Button, Picture, View } from '../../core/views/view.ts';
import { ACCENT } from '../../core/views/view.ts';
import { classButton } from '../classes/views.ts';
import { classLabel } from '../duel/views/moves.ts';
import { towerText } from '../tower/views.ts';
import { drawCard } from './card.ts';

export function statsView(t: Translator, sheet: CharacterSheet, own: boolean): View {
  return {
    accent: ACCENT.character,
    parts: [
      `### 📜 ${plain(sheet.name)}\n-# ${dotted(classLabel(t, sheet.classId), titleAt(t, sheet.level), sheet.duelling && t(sheet.inSpire ? 'spire.climbing' : 'sheet.duelling'))}`,
      card(t, sheet),
      honoursText(t, sheet),
      towerText(t, sheet),
      own && !sheet.named && `-# ${t('sheet.pickName')}`,
      own && nextSteps(t, sheet),
      own && [
        go(t, 'badges'),
        go(t, 'history'),
        go(t, 'leaderboard'),
        classesOpenAt(sheet.level).length > 1 && classButton(t, sheet.classId),
      ],
    ],
  };
}

export function namedView(t: Translator, sheet: CharacterSheet): View {
  const name = plain(sheet.name);
  return {
    accent: ACCENT.character,
    parts: [`### ${t('sheet.named', { name })}`, t('sheet.vitals', { ...sheet, name }), nextSteps(t, sheet)],
  };
}

function titleAt(t: Translator, level: number): string {
  return t(`title.${titleFor(level)}`);
}

function honoursText(t: Translator, { badges, dayStreak }: CharacterSheet): string {
  const held = knownBadges(badges);
  return lines(
    held.map((id) => BADGES[id].emoji).join(' '),
    `-# ${dotted(t('sheet.badges', { held: held.length, all: BADGE_IDS.length }), dayStreak > 0 && t('sheet.dayStreak', { dayStreak }))}`,
  );
}

function card(t: Translator, sheet: CharacterSheet): Picture {
  const { name, level } = sheet;
  const xpNeeded = xpForNextLevel(level);
  const rating = sheet.ratedDuels > 0 ? Math.round(sheet.rating) : null;
  const record = lines(t('sheet.record', { ...sheet, xpNeeded }), rating !== null && t('sheet.rating', { rating }));
  return {
    type: 'picture',
    name: 'card',
    alt: lines(t('sheet.vitals', sheet), record),
    fallback: lines(t('sheet.vitals', { ...sheet, name: plain(name) }), record),
    draw: () =>
      drawCard(t, {
        ...sheet,
        crestSeed: sheet.userId,
        badges: knownBadges(sheet.badges),
        title: titleAt(t, level),
        maxHealth: MAX_HEALTH,
        maxMana: MAX_MANA,
        xpNeeded,
        rating,
        highestFloor: sheet.floorsCleared + sheet.spireBest,
        floors: FLOORS.length,
      }),
  };
}

export function nextSteps(t: Translator, sheet: CharacterSheet): (Button | false)[] {
  const offer = { gameId: 'sheet', step: sheet.level };
  return [
    canLevelUp(sheet) && !sheet.duelling && levelUpButton(t, offer),
    go(t, 'tower'),
    go(t, 'duel'),
    go(t, 'practice'),
    go(t, 'daily'),
  ];
}
