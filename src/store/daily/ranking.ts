import { oldestStreakDay } from '../../game/calendar.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { byColumn, charactersOf, type RankingRule } from '../leaderboard/ranking.ts';

/** A broken streak stays in its column until the member's next daily, so only live ones are ranked. */
export const streakRanking: RankingRule = {
  allTime(guildId, { calendar, at }) {
    const { rows, owner } = charactersOf(guildId);
    const live = Prisma.sql`${rows} AND "streakDay" >= ${oldestStreakDay(calendar, at)}`;
    return { ...byColumn('dayStreak'), rows: live, owner };
  },
};
