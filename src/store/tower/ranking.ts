import { FLOORS } from '../../game/tower/floors.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { byColumn, charactersOf, type RankingRule } from '../leaderboard/ranking.ts';

/** By the highest floor cleared, in the tower or in the Spire above it. */
export const towerRanking: RankingRule = {
  usuallyWeekly: true,
  allTime: (guildId) => ({
    ...charactersOf(guildId),
    rankValue: Prisma.sql`"floorsCleared" + "spireBest" AS "value", 0 AS "tieBreaker"`,
    order: Prisma.sql`"floorsCleared" DESC, "spireBest" DESC`,
    qualifies: Prisma.sql`"floorsCleared" > 0`,
    beats({ value }): Prisma.Sql {
      const inTower = Math.min(value, FLOORS.length);
      return Prisma.sql`("floorsCleared", "spireBest") > (${inTower}, ${value - inTower})`;
    },
  }),
  weekly: (guildId, week) => ({
    ...byColumn('floor'),
    rows: Prisma.sql`"TowerWeek" WHERE "guildId" = ${guildId} AND "week" = ${new Date(week)}`,
    owner: Prisma.sql`"characterId"`,
  }),
};
