import { isFinished, openSum, SUMS_IN_A_DAILY } from '../../../game/daily/daily.ts';
import { bonusFor } from '../../../game/daily/streak.ts';
import type { Question } from '../../../game/questions/types.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { GameStep } from '../../../services/context.ts';
import { type DailyStanding, nextSumOf } from '../../../services/daily/standing.ts';
import { answerButton } from '../../core/views/buttons.ts';
import { lines } from '../../core/views/text.ts';
import { ACCENT, DIVIDER, type Form, type View } from '../../core/views/view.ts';
import { answerForm, gains, questionText, verdictText } from '../questions/views.ts';
import { dailyTitle, lessonText, squares } from './pieces.ts';
import { dailyResultView } from './result.ts';

/** The daily's one private message: its terms, then each verdict, then the result. */
export function dailyView(t: Translator, standing: DailyStanding): View {
  const { daily, today, news } = standing;
  if (!daily) return dailyOfferView(t, standing);
  if (isFinished(daily)) return dailyResultView(t, { ...standing, daily });
  const next = nextSumOf(standing);
  const question = openSum(daily);
  const verdict = news?.verdict;
  return {
    accent: verdict ? (verdict.correct ? ACCENT.right : ACCENT.wrong) : ACCENT.question,
    parts: [
      lines(`**${dailyTitle(t, daily.day)}**`, `## ${squares(daily.marks)}`),
      !!verdict &&
        lines(
          `### ${verdictText(t, verdict.correct)}`,
          lessonText(t, daily, daily.marks.length - 1),
          verdict.correct && gains(t, verdict),
        ),
      DIVIDER,
      lines(
        `**${sumTitle(t, next)}**`,
        question && questionText(t, question),
        `-# ${t(question ? 'daily.clockRuns' : 'daily.clockWaits')}`,
        daily.day < today && `-# ${t('daily.pastMidnight')}`,
      ),
      [answerButton(t, 'daily', next)],
    ],
  };
}

export function dailyForm(t: Translator, sum: GameStep, question: Question): Form {
  return answerForm(t, 'daily', sum, { title: sumTitle(t, sum), question, note: `-# ${t('daily.oneTry')}` });
}

function dailyOfferView(t: Translator, standing: DailyStanding): View {
  const { today, streak } = standing;
  return {
    accent: ACCENT.waiting,
    parts: [
      lines(
        `**${dailyTitle(t, today)}**`,
        `## ${squares([])}`,
        t('daily.rules', { sums: SUMS_IN_A_DAILY }),
        t('daily.stakes', { streak, next: streak + 1, xp: bonusFor(streak + 1) }),
        `-# ${t('daily.clockWaits')}`,
      ),
      [answerButton(t, 'daily', nextSumOf(standing))],
    ],
  };
}

function sumTitle(t: Translator, { step }: GameStep): string {
  return t('daily.sum', { step, sums: SUMS_IN_A_DAILY });
}
