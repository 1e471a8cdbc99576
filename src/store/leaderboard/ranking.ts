import type { Calendar } from '../../game/calendar.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import type { PointsColumn } from './week-scores.ts';

/** What a member is ranked by. A ranking with no tie-breaker gives 0. */
export interface RankValue {
  value: number;
  tieBreaker: number;
}

/** A board as SQL. Each follows one index, so that no query sorts or reads a row that it does not return. */
export interface BoardQuery {
  /** A table and its WHERE clause. */
  rows: Prisma.Sql;
  /** The column that holds the character's id. */
  owner: Prisma.Sql;
  rankValue: Prisma.Sql;
  order: Prisma.Sql;
  qualifies: Prisma.Sql;
  beats(rankValue: RankValue): Prisma.Sql;
}

export interface RankingRule {
  allTime(guildId: string, now: { calendar: Calendar; at: number }): BoardQuery;
  /** `week` is its Monday. Left out by a ranking that has no weeks. */
  weekly?(guildId: string, week: number): BoardQuery;
  /** It opens on this week when no period is asked for. */
  usuallyWeekly?: boolean;
}

export function charactersOf(guildId: string): Pick<BoardQuery, 'rows' | 'owner'> {
  return { rows: Prisma.sql`"Character" WHERE "guildId" = ${guildId}`, owner: Prisma.sql`"id"` };
}

/** Highest first, leaving out those who have none. */
export function byColumn(column: string): Omit<BoardQuery, 'rows' | 'owner'> {
  const points = Prisma.raw(`"${column}"`);
  return {
    rankValue: Prisma.sql`${points} AS "value", 0 AS "tieBreaker"`,
    order: Prisma.sql`${points} DESC`,
    qualifies: Prisma.sql`${points} > 0`,
    beats: ({ value }) => Prisma.sql`${points} > ${value}`,
  };
}

export function weeklyBoard(column: PointsColumn, guildId: string, week: number): BoardQuery {
  return {
    ...byColumn(column),
    rows: Prisma.sql`"WeekScore" WHERE "guildId" = ${guildId} AND "week" = ${new Date(week)}`,
    owner: Prisma.sql`"characterId"`,
  };
}

/** Ranks by a column of points that both Character and WeekScore have. */
export function rankByPoints(column: PointsColumn): RankingRule {
  return {
    allTime: (guildId) => ({ ...byColumn(column), ...charactersOf(guildId) }),
    weekly: (guildId, week) => weeklyBoard(column, guildId, week),
  };
}
