import { type Controls, forEach } from '../../core/control.ts';
import { HELP_PAGES, helpPageView } from './views.ts';

export const helpControls: Controls = forEach(HELP_PAGES, (page) => async ({ t }) => ({
  show: 'replace',
  view: helpPageView(t, page),
}));
