import { z } from 'zod';
import { dayOf, startOfDay } from '../../game/calendar.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { defineCodec } from '../../store/codec.ts';
import { calendarOf } from '../../store/guilds.ts';
import { findRunRow, type RunCount } from '../../store/spire/runs.ts';
import type { Unit } from '../../store/unit.ts';
import { type Limit, remnantsOf } from '../privacy/limit.ts';

export const spireRunsLimit: Limit<RunCount> = {
  name: 'spireRunsToday',
  codec: defineCodec('count of a day’s runs', z.object({ day: z.int(), runs: z.int().min(0) })),
  async leave(unit, character, now) {
    const { day, runs, until } = await runsToday(unit, character, now);
    return runs > 0 ? [{ value: { day, runs }, until }] : [];
  },
};

/** With those of any character that the member has erased today. `until` is when the count starts again. */
export async function runsToday(
  unit: Unit,
  character: CharacterRecord,
  now: number,
): Promise<RunCount & { until: number }> {
  const calendar = await calendarOf(unit, character.guildId);
  const day = dayOf(calendar, now);
  const counts = [await findRunRow(unit, character.id), ...(await remnantsOf(unit, character, spireRunsLimit, now))];
  // Each count went on from those before it.
  const runs = Math.max(...counts.map((count) => (count?.day === day ? count.runs : 0)));
  return { day, runs, until: startOfDay(calendar, day + 1) };
}
