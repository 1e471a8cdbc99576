import { BADGE_IDS } from '../../../game/badges/badges.ts';
import { nextOpening, type Opening, openedAt } from '../../../game/character/openings.ts';
import { xpForNextLevel } from '../../../game/character/progression.ts';
import { CLASSES } from '../../../game/duel/classes.ts';
import { RELICS } from '../../../game/spire/relics.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { CharacterSheet } from '../../../services/character/characters.ts';
import { lines, plain } from '../../core/views/text.ts';
import { ACCENT, type View } from '../../core/views/view.ts';
import { classButton } from '../classes/views.ts';
import { relicEffect } from '../spire/words.ts';
import { nextSteps } from './views.ts';

export function levelUpView(t: Translator, sheet: CharacterSheet): View {
  const { level, xp } = sheet;
  const opened = openedAt(level);
  return {
    accent: ACCENT.result,
    parts: [
      lines(
        `## ${t('level.reached', { name: plain(sheet.name), level })}`,
        ...opened.map((opening) => openedText(t, opening)),
        t('level.restored'),
      ),
      lines(comingText(t, sheet), `-# ${t('level.progress', { xp, needed: xpForNextLevel(level), level: level + 1 })}`),
      opened.map((opening) => opening.of === 'class' && classButton(t, opening.id)),
      nextSteps(t, sheet),
    ],
  };
}

function openedText(t: Translator, opening: Opening): string {
  switch (opening.of) {
    case 'class': {
      const { id } = opening;
      const news = t('level.newClass', { emoji: CLASSES[id].emoji, name: t(`class.${id}.name`) });
      return lines(news, `-# ${t(`class.${id}.pitch`)}`);
    }
    case 'floors':
      return t('level.newFloors', opening);
    case 'relic': {
      const { id } = opening;
      const news = t('level.newRelic', { emoji: RELICS[id].emoji, name: t(`relic.${id}.name`) });
      return lines(news, `-# ${relicEffect(t, id)}`);
    }
    case 'runHealth':
      return t('level.newRunHealth', opening);
    case 'title':
      return t('level.newTitle', { title: t(`title.${opening.id}`) });
  }
}

function comingText(t: Translator, { level, badges }: CharacterSheet): string {
  const next = nextOpening(level);
  if (next) return t(`level.next.${next.opening.of}`, next);
  return t('level.allOpen', { badges: BADGE_IDS.filter((id) => !badges.includes(id)).length });
}
