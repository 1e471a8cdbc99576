import { canLevelUp } from '../../../game/character/progression.ts';
import { MAX_LEVEL } from '../../../game/questions/ladder.ts';
import { SECOND } from '../../../game/time.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { PracticeSummary } from '../../../services/practice/practice.ts';
import { customId } from '../../core/custom-id.ts';
import { againButton, go, levelUpButton } from '../../core/views/buttons.ts';
import { bar, dotted, lines } from '../../core/views/text.ts';
import { ACCENT, type View } from '../../core/views/view.ts';
import { difficultyAt } from '../questions/views.ts';
import { againId } from './again-id.ts';

export function summaryView(t: Translator, summary: PracticeSummary): View {
  const { character, session, missesWaiting } = summary;
  const footer = dotted(
    t('amount.score', character),
    missesWaiting > 0 && t('practice.missesWaiting', { misses: missesWaiting }),
  );
  return {
    accent: ACCENT.result,
    parts: [
      lines(`### ${t('practice.over')}`, totalsText(t, summary), `-# ${footer}`),
      [
        againButton(t, againId(session)),
        session.topic === 'tables' && { label: t('history.tab.tables'), emoji: '🔢', id: customId('go', 'tables') },
        go(t, 'tower'),
        canLevelUp(character) ? levelUpButton(t, { gameId: session.id, step: 0 }) : go(t, 'stats'),
      ],
    ],
  };
}

export function totalsText(t: Translator, { session, level }: PracticeSummary): string {
  const { correct, xp, weeklyPoints, totalMs, topic, startingLevel } = session;
  const answered = session.step - 1;
  if (answered === 0) return t('practice.noAnswers');
  const skill = { topic: t(`topic.${topic}`), before: startingLevel, after: level, max: MAX_LEVEL };
  return lines(
    t('practice.tally', { correct, answered, share: correct / answered }),
    bar(correct, answered, '🟩', '⬛'),
    dotted(
      t('amount.xpGained', { xp }),
      weeklyPoints > 0 && t('practice.weeklyPoints', { points: weeklyPoints }),
      t('practice.pace', { seconds: totalMs / answered / SECOND }),
    ),
    !session.list && t('practice.skill', { ...skill, difficulty: difficultyAt(t, level) }),
  );
}
