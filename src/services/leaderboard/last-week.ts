import { weekOf } from '../../game/calendar.ts';
import { DAY } from '../../game/time.ts';
import { calendarOf } from '../../store/guilds.ts';
import { findEntries } from '../../store/leaderboard/boards.ts';
import { weeklyBoard } from '../../store/leaderboard/ranking.ts';
import type { Unit } from '../../store/unit.ts';
import type { RankedEntry } from './leaderboard.ts';

/** Bounds a tie, which the daily cap on points makes likely in a keen class. */
const MOST_WINNERS = 100;

/** Those with that rank or a better one in weekly points, for the week before the one that holds `time`. */
export async function lastWeeksBest(
  unit: Unit,
  guildId: string,
  time: number,
  lowestRank: number,
): Promise<RankedEntry[]> {
  const week = weekOf(await calendarOf(unit, guildId), time) - 7 * DAY;
  const entries = await findEntries(unit, weeklyBoard('score', guildId, week), 0, MOST_WINNERS);
  return entries
    .map((entry) => ({ ...entry, rank: entries.findIndex(({ value }) => value === entry.value) + 1 }))
    .filter(({ rank }) => rank <= lowestRank);
}
