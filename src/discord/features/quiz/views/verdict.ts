import { canLevelUp } from '../../../../game/character/progression.ts';
import type { AnyQuestion } from '../../../../game/questions/from-list.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { QuizVerdict } from '../../../../services/quiz/answering.ts';
import { customId } from '../../../core/custom-id.ts';
import { levelUpButton } from '../../../core/views/buttons.ts';
import { dotted, lines } from '../../../core/views/text.ts';
import { ACCENT, type View } from '../../../core/views/view.ts';
import { askedText, gains, revealText, slipText, valueText, verdictText } from '../../questions/views.ts';
import { teamName } from './teams.ts';

/** It repeats the member's own answer, and gives neither the right one nor their slip, since others can yet answer. */
export function verdictView(t: Translator, { round, quiz: { question }, verdict, tally, team }: QuizVerdict): View {
  const { correct, given, character } = verdict;
  return {
    accent: correct ? ACCENT.right : ACCENT.wrong,
    parts: [
      lines(
        `### ${verdictText(t, correct)}`,
        t('quiz.answered', { round: round.step, question: askedText(t, question) }),
        correct ? gains(t, verdict) : t('quiz.missed', { given: valueText(t, question, given ?? '') }),
        team && `-# ${t('team.yours', { team: teamName(t, team) })}`,
        `-# ${dotted(t('quiz.tally', tally), t('amount.score', character))}`,
      ),
      [
        !correct && {
          label: t('quiz.explain'),
          emoji: '💡',
          id: customId('quiz', 'explain', round.gameId, round.step),
        },
        canLevelUp(character) && levelUpButton(t, round),
      ],
    ],
  };
}

export function explanationView(
  t: Translator,
  answer: { step: number; question: AnyQuestion; given: string | null },
): View {
  const { step, question, given } = answer;
  return {
    accent: ACCENT.wrong,
    parts: [
      lines(
        t('quiz.youSaid', { round: step, given: valueText(t, question, given ?? '') }),
        slipText(t, question, given),
        revealText(t, question),
      ),
    ],
  };
}
