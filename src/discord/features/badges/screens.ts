import { BADGE_IDS } from '../../../game/badges/badges.ts';
import { notice } from '../../core/views/view.ts';
import type { Screens } from '../../gallery/sample.ts';
import { sampleSheet } from '../character/screens.ts';
import { badgeNews, badgesView } from './views.ts';

export const badgesScreens: Screens = {
  list: (t, sample) =>
    [sampleSheet(sample).badges, [], BADGE_IDS].map((badges) => badgesView(t, { ...sampleSheet(sample), badges })),

  earned: (t) => [notice(badgeNews(t, ['closeCall'])), notice(badgeNews(t, BADGE_IDS))],
};
