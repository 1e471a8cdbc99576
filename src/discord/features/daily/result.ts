import { canLevelUp } from '../../../game/character/progression.ts';
import { type Daily, rightAnswers, SUMS_IN_A_DAILY, totalMs } from '../../../game/daily/daily.ts';
import { bonusFor } from '../../../game/daily/streak.ts';
import { SECOND } from '../../../game/time.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { SharedDaily } from '../../../services/daily/daily.ts';
import { type BegunDaily, dailyId } from '../../../services/daily/standing.ts';
import { customId } from '../../core/custom-id.ts';
import { go, leaderboardButton, levelUpButton } from '../../core/views/buttons.ts';
import { dotted, lines, plain, relativeTime } from '../../core/views/text.ts';
import { ACCENT, DIVIDER, type View } from '../../core/views/view.ts';
import { badgeNews } from '../badges/views.ts';
import { dailyTitle, lessonText, squares } from './pieces.ts';

export function dailyResultView(t: Translator, { character, daily, today, nextAt, news }: BegunDaily): View {
  const gameId = dailyId(daily.day);
  const overnight = daily.day < today;
  const misses = daily.marks.flatMap(({ correct }, index) => (correct ? [] : `❌ ${lessonText(t, daily, index)}`));
  return {
    accent: ACCENT.result,
    parts: [
      lines(
        `**${dailyTitle(t, daily.day)}**`,
        scoreText(t, daily),
        t('daily.paid', { xp: daily.xp + bonusFor(daily.streak), bonus: bonusFor(daily.streak) }),
        news && badgeNews(t, [...news.verdict.badges, ...news.badges]),
        `-# ${overnight ? t('daily.todayWaits') : t('daily.next', { when: relativeTime(nextAt) })}`,
      ),
      misses.length > 0 && DIVIDER,
      ...misses,
      [
        {
          label: t('daily.share'),
          emoji: '📣',
          style: 'primary',
          disabled: daily.shared,
          id: customId('daily', 'share', gameId),
        },
        overnight ? go(t, 'daily') : leaderboardButton(t, 'streak'),
        canLevelUp(character) && levelUpButton(t, { gameId, step: 0 }),
      ],
    ],
  };
}

/** Public, so it holds no sum and no answer. */
export function shareView(t: Translator, { character, daily }: SharedDaily): View {
  return {
    accent: ACCENT.result,
    parts: [
      lines(
        `### ${plain(character.name ?? character.displayName)}`,
        `-# ${dailyTitle(t, daily.day)}`,
        scoreText(t, daily),
      ),
      [{ ...go(t, 'daily', 'primary'), label: t('daily.tryIt') }],
    ],
  };
}

function scoreText(t: Translator, daily: Daily): string {
  const seconds = Math.round(totalMs(daily) / SECOND);
  return lines(
    `# ${squares(daily.marks)}`,
    dotted(
      t('daily.score', { right: rightAnswers(daily), sums: SUMS_IN_A_DAILY }),
      t('daily.time', { minutes: Math.floor(seconds / 60), seconds: seconds % 60 }),
    ),
    t('daily.streak', daily),
  );
}
