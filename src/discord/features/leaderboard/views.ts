import { RANKED_AFTER } from '../../../game/duel/rewards.ts';
import { DAILY_CAP } from '../../../game/practice/weekly-points.ts';
import { DAILY_QUIZ_POINTS } from '../../../game/quiz/points.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { Leaderboard, Period, RankedEntry } from '../../../services/leaderboard/leaderboard.ts';
import { hasWeeks, PERIODS, RANKINGS, type Ranking } from '../../../services/leaderboard/leaderboard.ts';
import { customId } from '../../core/custom-id.ts';
import { namer } from '../../core/views/names.ts';
import { pageButtons } from '../../core/views/paging.ts';
import { tabButtons } from '../../core/views/tabs.ts';
import { dotted, lines, medal, relativeTime } from '../../core/views/text.ts';
import type { View } from '../../core/views/view.ts';
import { ACCENT, DIVIDER } from '../../core/views/view.ts';

/** As many as fit across a phone. The second row takes the rest. */
const TABS_IN_A_ROW = 3;

export function leaderboardView(t: Translator, board: Leaderboard): View {
  const { by, period, page, weekEndsAt, places, own, hasMore, asker } = board;
  const idOf = (to: { by?: Ranking; period?: Period; page?: number }): string =>
    customId('leaderboard', to.by ?? by, to.period ?? period, to.page);
  const span =
    weekEndsAt === null ? t('leaderboard.allTime') : t('leaderboard.thisWeek', { when: relativeTime(weekEndsAt) });
  const nameOf = namer(t, [...places.map(({ person }) => person), asker]);
  const rowOf = (entry: RankedEntry): string =>
    `${medal(entry.rank)} ${dotted(nameOf(entry.person), t(`ranking.${by}.value`, entry))}${entry === own ? ' 👈' : ''}`;
  const inPoints = by === 'score' && weekEndsAt !== null;
  const ownBelow = own ? !places.includes(own) && rowOf(own) : unrankedText(t, board, nameOf(asker));
  const tabs = tabButtons(RANKINGS, by, (to) => ({ label: t(`ranking.${to}.tab`), id: idOf({ by: to }) }));
  return {
    accent: ACCENT.result,
    parts: [
      lines(
        `### ${t(`ranking.${by}.title`)}`,
        `-# ${dotted(inPoints ? t('leaderboard.weeklyPoints') : t(`ranking.${by}.measure`), by !== 'streak' && span)}`,
        period === 'week' && weekEndsAt === null && `-# ${t('leaderboard.noWeeks', { by })}`,
      ),
      lines(...places.map(rowOf)) || t('leaderboard.empty'),
      ownBelow && DIVIDER,
      ownBelow,
      inPoints && `-# ${t('leaderboard.pointsRule', { cap: DAILY_CAP, today: board.pointsToday })}`,
      by === 'quiz' && weekEndsAt !== null && `-# ${t('leaderboard.quizRule', { cap: DAILY_QUIZ_POINTS })}`,
      pageButtons(t, page, page + (hasMore ? 2 : 1), (to) => idOf({ page: to }), t('page.number', { page: page + 1 })),
      tabs.slice(0, TABS_IN_A_ROW),
      tabs.slice(TABS_IN_A_ROW),
      hasWeeks(by) &&
        tabButtons(PERIODS, period, (to) => ({ label: t(`leaderboard.tab.${to}`), id: idOf({ period: to }) })),
    ],
  };
}

function unrankedText(t: Translator, { by, weekEndsAt, ratedDuels }: Leaderboard, name: string): string {
  return lines(
    `▫️ ${dotted(name, t('leaderboard.unranked'))} 👈`,
    `-# ${t(`ranking.${by}.entry`, { period: weekEndsAt === null ? 'all' : 'week', ratedDuels, ...RANKED_AFTER })}`,
  );
}
