import type { Screens } from '../../gallery/sample.ts';
import { HELP_PAGES, helpPageView, helpView } from './views.ts';

export const helpScreens: Screens = {
  help: (t) => [helpView(t)],
  pages: (t) => HELP_PAGES.map((page) => helpPageView(t, page)),
};
