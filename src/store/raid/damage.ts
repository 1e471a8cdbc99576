import { end, newRaid } from '../../game/raid/raid.ts';
import { Random } from '../../game/random.ts';
import { dueColumn } from '../game-row.ts';
import type { Unit } from '../unit.ts';
import { raidCodec } from './codec.ts';

/** The raid reads as stopped. A running one frees its channel, and comes due so that its party is told. */
export async function dropRaidState(unit: Unit, id: string, now: number): Promise<void> {
  const { tables } = unit;
  const blank = newRaid({ startsInSeconds: 0 }, Random.fromSeed(0).state, now);
  const state = raidCodec.encode(end(blank, 'cancelled'));
  const ended = { occupiedChannel: null, endedAt: new Date(now), dueAt: dueColumn(unit, now) };
  await tables.raid.updateMany({ where: { id, endedAt: null }, data: ended });
  await tables.raid.updateMany({ where: { id }, data: { state, version: { increment: 1 } } });
}

/** The member keeps what they gave, and their next move draws another sum. */
export async function dropRaidSum({ tables }: Unit, id: string): Promise<void> {
  await tables.raidPlayer.updateMany({ where: { id }, data: { sum: null } });
}
