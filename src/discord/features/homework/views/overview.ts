import type { Translator } from '../../../../locales/translator.ts';
import type { HomeworkPage } from '../../../../services/homework/overview.ts';
import { customId } from '../../../core/custom-id.ts';
import { go } from '../../../core/views/buttons.ts';
import { pageButtons } from '../../../core/views/paging.ts';
import { mentionRole } from '../../../core/views/roles.ts';
import { dotted, lines } from '../../../core/views/text.ts';
import { ACCENT, type Button, DIVIDER, notice, type Part, type View } from '../../../core/views/view.ts';
import { startButton, statusText, titleOf } from './words.ts';

type Entry = HomeworkPage['entries'][number];

export function overviewView(t: Translator, { forTeacher, entries, page, pages }: HomeworkPage): View {
  if (entries.length === 0) {
    return forTeacher ? notice(t('homework.none.teacher')) : notice(t('homework.none.pupil'), go(t, 'practice'));
  }
  return {
    accent: ACCENT.question,
    parts: [
      `### ${t(forTeacher ? 'homework.all' : 'homework.yours')}`,
      ...entries.flatMap((entry) => [DIVIDER, ...(forTeacher ? teacherEntry(t, entry, page) : pupilEntry(t, entry))]),
      pageButtons(t, page, pages, (to) => customId('homework', 'page', '-', to)),
    ],
  };
}

function entryText(t: Translator, { homework, now }: Entry, progress: string): string {
  const { guildId, roleId } = homework;
  const forRole = roleId && t('homework.forRole', { role: mentionRole(guildId, roleId) });
  return lines(dotted(`**${titleOf(t, homework)}**`, forRole), progress, `-# ${statusText(t, homework, now)}`);
}

function teacherEntry(t: Translator, entry: Entry, page: number): Part[] {
  const { id, closedAt } = entry.homework;
  const report: Button = {
    label: t('homework.report'),
    emoji: '📊',
    style: 'primary',
    id: customId('report', 'open', id),
  };
  const [action, emoji] = closedAt === null ? (['close', '🔒'] as const) : (['reopen', '🔓'] as const);
  return [
    entryText(t, entry, dotted(t('homework.questions', entry.homework), t('homework.finished', entry))),
    [report, { label: t(`homework.${action}`), emoji, id: customId('homework', action, id, page) }],
  ];
}

function pupilEntry(t: Translator, entry: Entry): Part[] {
  const { homework, progress } = entry;
  const isDone = progress !== null && progress.finishedAt !== null;
  const state = isDone
    ? t('homework.state.done', progress)
    : t('homework.state.open', { answered: progress?.answered ?? 0, questions: homework.questions });
  return [entryText(t, entry, state), [startButton(t, homework.id, isDone ? 'result' : 'start')]];
}
