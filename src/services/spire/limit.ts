import type { CharacterRecord } from '../../store/character/characters.ts';
import { todayIn } from '../../store/guilds.ts';
import { runsRemnantCodec } from '../../store/spire/codec.ts';
import { findRunRow, type RunCount } from '../../store/spire/runs.ts';
import type { Unit } from '../../store/unit.ts';
import { type Limit, remnantsOf } from '../privacy/limit.ts';

export const spireRunsLimit: Limit<RunCount> = {
  name: 'spireRunsToday',
  codec: runsRemnantCodec,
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
  const { day, until } = await todayIn(unit, character.guildId, now);
  const counts = [await findRunRow(unit, character.id), ...(await remnantsOf(unit, character, spireRunsLimit, now))];
  // Each count went on from those before it.
  const runs = Math.max(...counts.map((count) => (count?.day === day ? count.runs : 0)));
  return { day, runs, until };
}
