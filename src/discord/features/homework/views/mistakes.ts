import type { Translator } from '../../../../locales/translator.ts';
import type { Mistake } from '../../../../services/homework/overview.ts';
import { customId } from '../../../core/custom-id.ts';
import { pageButtons } from '../../../core/views/paging.ts';
import { fitting, lines } from '../../../core/views/text.ts';
import { ACCENT, DIVIDER, type View } from '../../../core/views/view.ts';
import { slipText, workedSolution } from '../../questions/views.ts';
import { givenText } from './sheet.ts';

/** A list's explanations can be long, and then fewer fit. */
const ON_A_PAGE = { mistakes: 5, characters: 3600 };

export function mistakesView(t: Translator, homeworkId: string, mistakes: Mistake[], wantedPage: number): View {
  const entries = mistakes.map(({ question, given }) =>
    lines(workedSolution(t, question), slipText(t, question, given), givenText(t, question, given)),
  );
  const pages: string[][] = [];
  while (entries.length > 0) {
    const room = fitting(entries.slice(0, ON_A_PAGE.mistakes), ON_A_PAGE.characters).length;
    pages.push(entries.splice(0, Math.max(1, room)));
  }
  const page = Math.min(wantedPage, pages.length - 1);
  return {
    accent: ACCENT.wrong,
    parts: [
      `### ${t('homework.mistakes.title', { mistakes: mistakes.length })}`,
      ...(pages[page] ?? []).flatMap((entry) => [DIVIDER, entry]),
      pageButtons(t, page, pages.length, (to) => customId('homework', 'turn', homeworkId, to)),
    ],
  };
}
