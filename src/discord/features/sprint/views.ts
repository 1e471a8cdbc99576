import { canLevelUp } from '../../../game/character/progression.ts';
import type { SprintMiss } from '../../../game/sprint/sprint.ts';
import { endOf, SPRINT_MS, SUMS_IN_A_FORM, scoreOf } from '../../../game/sprint/sprint.ts';
import { SECOND } from '../../../game/time.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { SprintOffer, SprintStanding } from '../../../services/sprint/sprint.ts';
import { customId } from '../../core/custom-id.ts';
import { againButton, answerButton, leaderboardButton, levelUpButton, stopButton } from '../../core/views/buttons.ts';
import { dotted, lines, numeral, relativeTime } from '../../core/views/text.ts';
import type { Form, View } from '../../core/views/view.ts';
import { ACCENT, DIVIDER } from '../../core/views/view.ts';
import { badgeNews } from '../badges/views.ts';
import { mathsText } from '../questions/maths.ts';
import { unreadableText, workedSolution, wrongAnswerText } from '../questions/views.ts';

export function offerView(t: Translator, { table, best }: SprintOffer): View {
  return {
    accent: ACCENT.waiting,
    parts: [
      lines(
        `### ${titleOf(t, table)}`,
        t('sprint.rules', { seconds: SPRINT_MS / SECOND, sums: SUMS_IN_A_FORM }),
        best > 0 && t('sprint.best', { best }),
        table !== null && `-# ${t('sprint.ownBest')}`,
      ),
      [{ label: t('sprint.start'), emoji: '▶️', style: 'success', id: customId('sprint', 'start', '-', table ?? 0) }],
    ],
  };
}

/** The sprint's one private message: its clock while it runs, then its result. */
export function sprintView(t: Translator, standing: SprintStanding): View {
  return standing.running ? runningView(t, standing) : sprintResultView(t, standing);
}

export function sprintForm(t: Translator, sprint: SprintStanding['sprint'], now: number): Form {
  return {
    id: customId('sprint', 'submit', sprint.id, sprint.form),
    // Five inputs fill a form, which leaves the title as the only place for the clock.
    title: t('sprint.formTitle', { seconds: Math.ceil((endOf(sprint) - now) / SECOND) }),
    fields: sprint.questions.map(({ text }, index) => ({ label: text, optional: true, value: sprint.draft[index] })),
  };
}

function runningView(t: Translator, { sprint, marks = [], unreadable = [] }: SprintStanding): View {
  return {
    accent: unreadable.length > 0 ? ACCENT.wrong : ACCENT.question,
    parts: [
      lines(
        `**${titleOf(t, sprint.table)}**`,
        `## ${t('sprint.score', { score: numeral(t, scoreOf(sprint)) })}`,
        marks.map((right) => (right ? '✅' : '❌')).join(''),
        ...unreadable.map(({ question, cause }) => `⚠️ ${mathsText(t, question.text)}: ${unreadableText(t, cause)}`),
        unreadable.length > 0 && t('sprint.mend'),
        `-# ${t('sprint.ends', { when: relativeTime(endOf(sprint)) })}`,
      ),
      [
        answerButton(t, 'sprint', { gameId: sprint.id, step: sprint.form }),
        stopButton(t, customId('sprint', 'stop', sprint.id)),
      ],
      // Under the buttons, so that they stay where a hurried thumb expects them.
      badgeNews(t, sprint.badges),
    ],
  };
}

function sprintResultView(t: Translator, { character, sprint, tooLate }: SprintStanding): View {
  const { table, misses, xp, bestBefore } = sprint;
  const score = scoreOf(sprint);
  const unshown = sprint.wrong + sprint.blank - misses.length;
  return {
    accent: ACCENT.result,
    parts: [
      lines(
        `**${titleOf(t, table)}**`,
        `## ${t('sprint.finalScore', { score: numeral(t, score) })}`,
        score > bestBefore
          ? t('sprint.newBest', { before: bestBefore })
          : bestBefore > 0 && t('sprint.best', { best: bestBefore }),
        `-# ${dotted(t('sprint.tally', sprint), xp > 0 && t('amount.xpGained', { xp }))}`,
        tooLate && t('sprint.tooLate'),
        badgeNews(t, sprint.badges),
      ),
      misses.length > 0 && DIVIDER,
      ...misses.map((miss) => missText(t, miss)),
      unshown > 0 && `-# ${t('sprint.moreMisses', { misses: unshown })}`,
      [
        againButton(t, customId('sprint', 'again', '-', table ?? 0)),
        table === null && leaderboardButton(t, 'sprint'),
        canLevelUp(character) && levelUpButton(t, { gameId: sprint.id, step: 0 }),
      ],
    ],
  };
}

function missText(t: Translator, { question, given }: SprintMiss): string {
  const said = given === null ? t('sprint.leftBlank') : wrongAnswerText(t, question, given);
  return lines(`❌ ${workedSolution(t, question)}`, said);
}

function titleOf(t: Translator, table: number | null): string {
  return table === null ? t('sprint.title') : t('sprint.tableTitle', { table });
}
