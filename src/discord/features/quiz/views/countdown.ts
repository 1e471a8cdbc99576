import type { QuizSettings } from '../../../../game/quiz/quiz.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { QuizGame } from '../../../../services/quiz/commit.ts';
import { customId } from '../../../core/custom-id.ts';
import { hurryButton, stopButton } from '../../../core/views/buttons.ts';
import { mentionRole } from '../../../core/views/roles.ts';
import { dotted, lines, plain, relativeTime } from '../../../core/views/text.ts';
import { ACCENT, DIVIDER, type View } from '../../../core/views/view.ts';
import { rosterText, teamButtons } from './teams.ts';

export function countdownView(t: Translator, game: QuizGame): View {
  const { id, guildId, quiz } = game;
  const { settings, deadline } = quiz;
  const roleId = quiz.scheduled?.roleId ?? null;
  const hasTeams = settings.teams !== undefined;
  return {
    accent: ACCENT.waiting,
    pingRole: { guildId, roleId },
    parts: [
      lines(
        `### ${t('quiz.starts', { when: relativeTime(deadline) })}`,
        roleId && mentionRole(guildId, roleId),
        dotted(t('quiz.rounds', settings), t('quiz.secondsEach', settings)),
        subjectText(t, settings),
        `-# ${t(hasTeams ? 'team.invitation' : 'quiz.invitation')}`,
        reportedNote(t, game),
      ),
      rosterText(t, game),
      teamButtons(t, game),
      // Kept apart, so that a tap beside a team does not start or stop the quiz.
      hasTeams && DIVIDER,
      [hurryButton(t, customId('quiz', 'start', id), 'success'), stopButton(t, customId('quiz', 'stop', id))],
    ],
  };
}

/** It stands on every round too, since a latecomer never saw the countdown. */
export function reportedNote(t: Translator, { reported }: QuizGame): string | false {
  return reported && `-# ${t('quiz.reported')}`;
}

/** Says why a quiz may have fewer rounds than were asked for. */
export function wholeListNote(t: Translator, { list, rounds }: QuizSettings): string | false {
  return list?.size === rounds && t('quiz.wholeList', list);
}

function subjectText(t: Translator, settings: QuizSettings): string {
  const { list, table, topic, difficulty, answers } = settings;
  if (list) return dotted(`📋 ${plain(list.name)}`, wholeListNote(t, settings));
  return dotted(
    table ? t('question.table', { table: table.number }) : t(`topic.${topic}`),
    !table?.whole && t(`difficulty.${difficulty}`),
    answers === 'choices' && t('quiz.choices'),
  );
}
