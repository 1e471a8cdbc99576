import { type Daily, SUMS_IN_A_DAILY } from '../../../game/daily/daily.ts';
import { DAY } from '../../../game/time.ts';
import type { Translator } from '../../../locales/translator.ts';
import { lines } from '../../core/views/text.ts';
import { workedSolution, wrongAnswerText } from '../questions/views.ts';

export function dailyTitle(t: Translator, day: number): string {
  return t('daily.title', { date: day * DAY });
}

export function squares(marks: Daily['marks']): string {
  return marks.map(({ correct }) => (correct ? '🟩' : '🟥')).join('') + '⬜'.repeat(SUMS_IN_A_DAILY - marks.length);
}

/** The worked solution of an answered sum, with what went wrong if it was missed. */
export function lessonText(t: Translator, { questions, marks }: Daily, index: number): string {
  const [question, mark] = [questions[index], marks[index]];
  if (!question || !mark) return '';
  const { correct, given } = mark;
  return lines(workedSolution(t, question), !correct && wrongAnswerText(t, question, given));
}
