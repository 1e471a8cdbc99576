import type { Translator } from '../../../../locales/translator.ts';
import type { ListContents } from '../../../../services/lists/browsing.ts';
import type { ListRecord } from '../../../../services/records.ts';
import { customId } from '../../../core/custom-id.ts';
import { confirmButtons } from '../../../core/views/buttons.ts';
import { pageButtons, paged } from '../../../core/views/paging.ts';
import { dotted, lines, plain } from '../../../core/views/text.ts';
import { ACCENT, DIVIDER, notice, type View } from '../../../core/views/view.ts';
import { firstQuestions } from './questions.ts';

const LISTS_ON_A_PAGE = 10;
const QUESTIONS_BUDGET = 3200;

export function listHeading(t: Translator, list: ListRecord): string {
  return lines(`### 📋 ${plain(list.name)}`, t('list.size', { count: list.size }), `-# ${access(t, list)}`);
}

export function lostLine(t: Translator, lost: number): string | false {
  return lost > 0 && t('list.lost', { count: lost });
}

export function listsView(t: Translator, lists: ListRecord[], wanted: number, teacher: boolean): View {
  if (lists.length === 0) {
    return notice(teacher ? lines(t('list.none.teacher'), t('list.advice.layout')) : t('list.none.pupil'));
  }
  const { shown, page, pages } = paged(lists, LISTS_ON_A_PAGE, wanted);
  return {
    accent: ACCENT.question,
    parts: [
      `### ${t('list.all.title')}`,
      lines(...shown.map((list) => `**${plain(list.name)}**\n-# ${summary(t, list)}`)),
      `-# ${t(teacher ? 'list.all.teacher' : 'list.howToStart.pupil')}`,
      pageButtons(t, page, pages, (to) => customId('list', 'page', '-', to)),
    ],
  };
}

export function pupilsListView(t: Translator, list: ListRecord): View {
  return notice(lines(listHeading(t, list), `-# ${t('list.howToStart.pupil')}`));
}

export function teachersListView(t: Translator, { list, questions, lost }: ListContents): View {
  return {
    accent: ACCENT.question,
    parts: [
      lines(listHeading(t, list), lostLine(t, lost)),
      ...firstQuestions(t, questions, QUESTIONS_BUDGET),
      DIVIDER,
      `-# ${t('list.howToStart.teacher')}`,
      [{ label: t('button.download'), emoji: '📥', style: 'primary', id: customId('list', 'download', list.id) }],
    ],
  };
}

export function savedView(t: Translator, list: ListRecord): View {
  return { accent: ACCENT.right, parts: [listHeading(t, list), lines(t('list.saved'), t('list.howToStart.teacher'))] };
}

export function confirmDeleteView(t: Translator, { id, name, size }: ListRecord): View {
  return notice(
    lines(`### ${t('list.delete.title', { name: plain(name) })}`, t('list.delete.whatGoes', { count: size })),
    ...confirmButtons(t, customId('list', 'delete', id), customId('list', 'keep')),
  );
}

export function deletedView(t: Translator, { name }: ListRecord): View {
  return notice(t('list.deleted', { name: plain(name) }));
}

function summary(t: Translator, list: ListRecord): string {
  return dotted(t('list.size', { count: list.size }), access(t, list));
}

function access(t: Translator, { open }: ListRecord): string {
  return t(open ? 'list.open' : 'list.closed');
}
