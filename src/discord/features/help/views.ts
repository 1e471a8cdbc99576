import { RECOVERY } from '../../../game/character/progression.ts';
import { FLOORS } from '../../../game/tower/floors.ts';
import type { Translator } from '../../../locales/translator.ts';
import { go } from '../../core/views/buttons.ts';
import type { View } from '../../core/views/view.ts';
import { ACCENT, DIVIDER } from '../../core/views/view.ts';

export function helpView(t: Translator): View {
  return {
    accent: ACCENT.character,
    parts: [
      t('help.intro', RECOVERY),
      t('help.fight', { floors: FLOORS.length }),
      t('help.count'),
      t('help.grow'),
      t('help.teach'),
      `-# ${t('help.footer')}`,
      DIVIDER,
      [go(t, 'duel', 'primary'), go(t, 'practice', 'primary'), go(t, 'tower'), go(t, 'quiz'), go(t, 'stats')],
      [go(t, 'raid'), go(t, 'daily'), go(t, 'sprint'), go(t, 'history'), go(t, 'leaderboard')],
    ],
  };
}
