import type { Translator } from '../../../../locales/translator.ts';
import type { HomeworkCard } from '../../../../services/homework/card.ts';
import { mentionRole } from '../../../core/views/roles.ts';
import { dotted, lines } from '../../../core/views/text.ts';
import { ACCENT, type View } from '../../../core/views/view.ts';
import { startButton, statusText, titleOf } from './words.ts';

/** It names no pupil. Only the card's first posting pings. */
export function cardView(t: Translator, { homework, finished, now }: HomeworkCard): View {
  const { id, guildId, roleId, source, questions, closedAt, messageId } = homework;
  const isOpen = closedAt === null;
  const ownLevel = source.kind === 'topic' && !source.table && !source.difficulty;
  return {
    accent: isOpen ? ACCENT.question : ACCENT.neutral,
    pingRole: messageId === null && isOpen ? { guildId, roleId } : undefined,
    parts: [
      lines(
        `### ${t('homework.title', { title: titleOf(t, homework) })}`,
        dotted(
          t(ownLevel ? 'homework.questions.ownLevel' : 'homework.questions', { questions }),
          roleId && t('homework.forRole', { role: mentionRole(guildId, roleId) }),
        ),
        statusText(t, homework, now),
        `**${t('homework.finished', { finished })}**`,
        isOpen && `-# ${t('homework.cardNote')}`,
      ),
      [startButton(t, id, isOpen ? 'start' : 'result')],
    ],
  };
}
