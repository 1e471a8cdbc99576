import { dayOf, endOfWeek, weekOf } from '../../game/calendar.ts';
import { pointsToday } from '../../game/practice/weekly-points.ts';
import { type CharacterRecord, type Person, personOf, saveDisplayName } from '../../store/character/characters.ts';
import { calendarOf } from '../../store/guilds.ts';
import { type Entry, findEntries, findRank, findRankValue } from '../../store/leaderboard/boards.ts';
import type { BoardQuery } from '../../store/leaderboard/ranking.ts';
import { RANKING_RULES, type Ranking } from '../../store/rankings.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import type { Actor, Context } from '../context.ts';

export { RANKINGS, type Ranking } from '../../store/rankings.ts';

export const PERIODS = ['week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** With the asker's own row and the longest names, a page stays inside Discord's 4000 characters. */
export const PLACES_ON_A_PAGE = 10;

export interface LeaderboardRequest {
  by: Ranking;
  period: Period;
  /** From 0. */
  page: number;
}

export interface RankedEntry extends Entry {
  rank: number;
}

export interface Leaderboard extends LeaderboardRequest {
  /** Null for all time, which is also what a ranking with no weeks gives. */
  weekEndsAt: number | null;
  places: RankedEntry[];
  /** There is no page total: it would take a count of the whole server. */
  hasMore: boolean;
  asker: Person;
  /** The asker's, towards a place on the rating board. */
  ratedDuels: number;
  /** The asker's weekly points towards the daily cap. */
  pointsToday: number;
  own: RankedEntry | null;
}

export function hasWeeks(by: Ranking): boolean {
  return RANKING_RULES[by].weekly !== undefined;
}

export function usualPeriod(by: Ranking): Period {
  return RANKING_RULES[by].usuallyWeekly ? 'week' : 'all';
}

export function showLeaderboard(context: Context, actor: Actor, asked: LeaderboardRequest): Promise<Leaderboard> {
  const rule = RANKING_RULES[asked.by];
  return context.store.run(async (unit) => {
    const calendar = await calendarOf(unit, actor.guildId);
    const week = asked.period === 'week' && hasWeeks(asked.by) ? weekOf(calendar, actor.at) : null;
    const board =
      week !== null && rule.weekly
        ? rule.weekly(actor.guildId, week)
        : rule.allTime(actor.guildId, { calendar, at: actor.at });
    const character = await loadCharacter(unit, actor);
    await saveDisplayName(unit, character);
    let shown = await readPage(unit, board, asked.page);
    // A button can outlive its page, as when a new week starts.
    if (shown.places.length === 0 && asked.page > 0) shown = await readPage(unit, board, 0);
    const own = shown.places.find(({ person }) => person.characterId === character.id);
    return {
      ...asked,
      ...shown,
      weekEndsAt: week === null ? null : endOfWeek(calendar, week),
      asker: personOf(character),
      ratedDuels: character.ratedDuels,
      pointsToday: pointsToday(character, dayOf(calendar, actor.at)),
      own: own ?? (await placeOf(unit, board, character)),
    };
  });
}

async function readPage(
  unit: Unit,
  board: BoardQuery,
  page: number,
): Promise<Pick<Leaderboard, 'page' | 'places' | 'hasMore'>> {
  const skip = page * PLACES_ON_A_PAGE;
  const entries = await findEntries(unit, board, skip, PLACES_ON_A_PAGE + 1);
  // A tie can run on from the page before.
  let rank = entries[0] && skip > 0 ? await findRank(unit, board, entries[0]) : 1;
  const places = entries.slice(0, PLACES_ON_A_PAGE).map((entry, index) => {
    const above = entries[index - 1] ?? entry;
    if (above.value !== entry.value || above.tieBreaker !== entry.tieBreaker) rank = skip + index + 1;
    return { ...entry, rank };
  });
  return { page, places, hasMore: entries.length > PLACES_ON_A_PAGE };
}

async function placeOf(unit: Unit, board: BoardQuery, character: CharacterRecord): Promise<RankedEntry | null> {
  const rankValue = await findRankValue(unit, board, character.id);
  return rankValue && { ...rankValue, person: personOf(character), rank: await findRank(unit, board, rankValue) };
}
