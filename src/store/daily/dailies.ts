import type { Daily } from '../../game/daily/daily.ts';
import type { RandomState } from '../../game/random.ts';
import { readColumn } from '../damage/read-column.ts';
import { upsertRows } from '../rows.ts';
import type { Unit } from '../unit.ts';
import { dailyCodec } from './codec.ts';

export async function findDaily(unit: Unit, characterId: string): Promise<Daily | null> {
  const row = await unit.tables.daily.findUnique({ where: { characterId } });
  return row && readColumn('Daily', { characterId }, 'state', () => dailyCodec.decode(row.state));
}

export async function saveDaily(unit: Unit, characterId: string, daily: Daily): Promise<void> {
  await upsertRows(unit, 'Daily', ['characterId'], [{ characterId, state: dailyCodec.encode(daily) }]);
}

/** The secret that a stored server's sums come from. Its first daily makes it. */
export async function ensureDailySeed(unit: Unit, id: string, newSeed: () => RandomState): Promise<string> {
  const stored = await unit.tables.guild.findUnique({ where: { id }, select: { dailySeed: true } });
  if (stored?.dailySeed) return stored.dailySeed;
  const dailySeed = newSeed();
  await unit.tables.guild.updateMany({ where: { id }, data: { dailySeed } });
  return dailySeed;
}
