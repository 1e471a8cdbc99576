import { isFromList } from '../../../../game/questions/from-list.ts';
import { difficultyOf, MAX_LEVEL } from '../../../../game/questions/ladder.ts';
import { comfortLevel } from '../../../../game/questions/skill.ts';
import { DIFFICULTIES, TOPICS } from '../../../../game/questions/types.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { History } from '../../../../services/history/history.ts';
import type { PastAnswer } from '../../../../services/questions/history.ts';
import { customId } from '../../../core/custom-id.ts';
import { go } from '../../../core/views/buttons.ts';
import { lines, plain } from '../../../core/views/text.ts';
import { ACCENT, DIVIDER, type Part, type Picture, type View } from '../../../core/views/view.ts';
import { drawProgress } from '../progress-chart.ts';
import { answerEntry, duelEntry, historyTabs } from './entries.ts';

const RECENT_ANSWERS = 3;

const RUNGS = Array.from({ length: MAX_LEVEL }, (_, index) => difficultyOf(index + 1));
const BANDS = DIFFICULTIES.map((name) => ({ name, from: RUNGS.indexOf(name) + 1 }));

export function progressView(t: Translator, history: History): View {
  const { character, answers, duels } = history;
  const title = `### ${t('history.title', { name: plain(character.name ?? character.displayName) })}`;
  if (answers.length === 0 && duels.length === 0) {
    return {
      accent: ACCENT.character,
      parts: [lines(title, t('history.empty')), [go(t, 'practice', 'primary'), go(t, 'duel')]],
    };
  }
  return {
    accent: ACCENT.character,
    parts: [
      title,
      ...(answers.length > 0 ? arithmetic(t, history) : []),
      duels.length > 0 &&
        lines(
          `**${t('history.latestDuels')}**`,
          `-# ${t('history.record', character)}`,
          ...duels.toReversed().map((own) => duelEntry(t, own)),
        ),
      DIVIDER,
      historyTabs(t, 'progress'),
      [{ label: t('button.download'), emoji: '📥', id: customId('history', 'download') }, go(t, 'practice')],
    ],
  };
}

function arithmetic(t: Translator, { character, skills, answers }: History): Part[] {
  const { score, answered, streak, bestStreak } = character;
  const topics = TOPICS.flatMap((topic) => skills.filter((skill) => skill.topic === topic)).map((skill) => {
    const level = comfortLevel(skill.estimate);
    // A segment for each difficulty reached. A longer bar would push the name onto a second line of a phone.
    const reached = DIFFICULTIES.indexOf(difficultyOf(level)) + 1;
    return lines(
      `${'▰'.repeat(reached).padEnd(DIFFICULTIES.length, '▱')} ${t(`topic.${skill.topic}`)}`,
      `-# ${t('history.topic', { ...skill, level, share: skill.correct / skill.answered })}`,
    );
  });
  const latest = answers.slice(-RECENT_ANSWERS).reverse();
  return [
    lines(
      t('history.accuracy', { correct: score, answered, share: score / answered }),
      t('history.streak', { streak, best: bestStreak }),
    ),
    chart(t, answers),
    topics.length > 0 && lines(`**${t('history.byTopic', { max: MAX_LEVEL })}**`, ...topics),
    lines(`**${t('history.latestQuestions')}**`, ...latest.map((answer) => answerEntry(t, answer))),
  ];
}

/** Lists move no skill, so their questions are left out. */
function chart(t: Translator, all: PastAnswer[]): Picture | null {
  const answers = all.flatMap(({ question, ...answer }) =>
    isFromList(question) ? [] : { ...answer, topic: question.topic },
  );
  if (answers.length === 0) return null;
  const tally = { answers: answers.length, right: answers.filter(({ correct }) => correct).length };
  const trends = TOPICS.flatMap((topic) => {
    const own = answers.filter((answer) => answer.topic === topic);
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) return [];
    return t('progress.trend', { topic: t(`topic.${topic}`), from: first.skillBefore ?? first.skill, to: last.skill });
  });
  return {
    type: 'picture',
    name: 'progress',
    alt: t('progress.alt', { ...tally, trends: trends.join('. ') }),
    fallback: lines(t('progress.summary', tally), ...trends),
    draw: () => drawProgress(t, { answers, maxSkill: MAX_LEVEL, bands: BANDS }),
  };
}
