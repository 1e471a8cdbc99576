import { type Homework, isLate } from '../../../../game/homework/homework.ts';
import type { Translator } from '../../../../locales/translator.ts';
import { customId } from '../../../core/custom-id.ts';
import { dotted, relativeTime, timestamp } from '../../../core/views/text.ts';
import type { Button } from '../../../core/views/view.ts';
import { subjectText } from '../../report/subjects.ts';

/** The due day's last second, since midnight would read as the day after. */
export function dueDate(dueAt: number, style: 'F' | 'D' = 'F'): string {
  return timestamp(dueAt - 1, style);
}

/** Such as "Fractions · hard". */
export function titleOf(t: Translator, { source }: Homework): string {
  if (source.kind === 'list') return subjectText(t, source);
  const { table, difficulty } = source;
  return dotted(
    table ? t('question.table', { table }) : subjectText(t, source),
    difficulty && t(`difficulty.${difficulty}`),
  );
}

export function statusText(t: Translator, homework: Homework, now: number): string {
  const date = dueDate(homework.dueAt);
  if (homework.closedAt !== null) return t('homework.closed');
  if (isLate(homework, now)) return t('homework.overdue', { date });
  return t('homework.dueIn', { date, when: relativeTime(homework.dueAt) });
}

/** One button starts, resumes and shows the result, so that the card's can serve every pupil. */
export function startButton(t: Translator, id: string, purpose: 'start' | 'result'): Button {
  const look = purpose === 'start' ? ({ emoji: '▶️', style: 'primary' } as const) : { emoji: '📋' };
  return { label: t(`homework.${purpose}`), ...look, id: customId('homework', 'start', id) };
}
