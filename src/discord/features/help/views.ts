import { RECOVERY } from '../../../game/character/progression.ts';
import { FLOORS } from '../../../game/tower/floors.ts';
import type { Translator } from '../../../locales/translator.ts';
import { customId } from '../../core/custom-id.ts';
import { type Destination, go } from '../../core/views/buttons.ts';
import { tabButtons } from '../../core/views/tabs.ts';
import { ACCENT, type Button, DIVIDER, type View } from '../../core/views/view.ts';

export const HELP_PAGES = ['fight', 'count', 'grow', 'teach'] as const;
type HelpPage = (typeof HELP_PAGES)[number];

const STARTS: Record<HelpPage, Destination[]> = {
  fight: ['duel', 'tower', 'raid', 'tournament'],
  count: ['quiz', 'practice', 'sprint', 'daily'],
  grow: ['stats', 'history', 'leaderboard'],
  teach: [],
};

function pageButton(t: Translator, page: HelpPage): { label: string; id: string } {
  return { label: t(`help.${page}.title`), id: customId('help', page) };
}

/** All that a newcomer needs, on one screen of a phone. */
export function helpView(t: Translator): View {
  const more: Button = { label: t('help.more'), emoji: '💡', id: customId('help', HELP_PAGES[0]) };
  const teach: Button = { ...pageButton(t, 'teach'), emoji: '🎓' };
  return {
    accent: ACCENT.character,
    parts: [
      t('help.intro', RECOVERY),
      t('help.start'),
      `-# ${t('help.footer')}`,
      DIVIDER,
      [go(t, 'duel', 'primary'), go(t, 'practice', 'primary'), go(t, 'tower'), go(t, 'quiz'), go(t, 'stats')],
      [go(t, 'daily'), go(t, 'history'), go(t, 'leaderboard'), teach, more],
    ],
  };
}

export function helpPageView(t: Translator, page: HelpPage): View {
  const starts = STARTS[page].map((destination) => go(t, destination, 'primary'));
  return {
    accent: ACCENT.character,
    parts: [
      `### ${t(`help.${page}.title`)}`,
      page === 'fight' ? t('help.fight', { floors: FLOORS.length }) : t(`help.${page}`),
      starts.length > 0 && starts,
      DIVIDER,
      tabButtons(HELP_PAGES, page, (other) => pageButton(t, other)),
    ],
  };
}
