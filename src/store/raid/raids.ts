import type { Raid } from '../../game/raid/raid.ts';
import { readColumn } from '../damage/read-column.ts';
import { checkSaved, dueColumn, type GameRow, timesOf, toDate } from '../game-row.ts';
import type { Raid as RaidRow } from '../generated/sqlite/client.ts';
import { ensureGuild, shardKeyOf } from '../guilds.ts';
import type { Unit } from '../unit.ts';
import { raidCodec } from './codec.ts';
import type { RaidPlayer } from './players.ts';

export interface RaidRecord extends GameRow {
  kind: 'raid';
  /** The starter's character. Null if a schedule opened it, and once they are erased. */
  starterId: string | null;
  raid: Raid;
}

export interface RaidGame extends RaidRecord {
  /** In the order in which they came. Left empty while a round is open, since its board names nobody. */
  players: RaidPlayer[];
}

function toRaidRecord({ state, shardKey: _shard, occupiedChannel: _held, ...row }: RaidRow): RaidRecord {
  const raid = readColumn('Raid', { id: row.id }, 'state', () => raidCodec.decode(state));
  return { ...row, ...timesOf(row), kind: 'raid', raid };
}

export async function findRaid(unit: Unit, id: string): Promise<RaidRecord | null> {
  const row = await unit.tables.raid.findUnique({ where: { id } });
  return row && toRaidRecord(row);
}

export async function findChannelRaid(unit: Unit, channelId: string): Promise<RaidRecord | null> {
  const row = await unit.tables.raid.findUnique({ where: { occupiedChannel: channelId } });
  return row && toRaidRecord(row);
}

/** The channel's raids that are running, or that ended at `since` or later. */
export async function findRecentRaids(
  unit: Unit,
  { guildId, channelId }: Pick<GameRow, 'guildId' | 'channelId'>,
  since: number,
): Promise<RaidRecord[]> {
  const OR = [{ occupiedChannel: channelId }, { guildId, channelId, endedAt: { gte: new Date(since) } }];
  return (await unit.tables.raid.findMany({ where: { OR } })).map(toRaidRecord);
}

/** The running raids of a server, or of one of its channels. */
export async function findUnfinishedRaids(unit: Unit, guildId: string, channelId?: string): Promise<RaidRecord[]> {
  return (await unit.tables.raid.findMany({ where: { guildId, endedAt: null, channelId } })).map(toRaidRecord);
}

function columnsOf(unit: Unit, { raid, messageId, channelId, dueAt, endedAt }: RaidRecord): Omit<RaidRow, FixedColumn> {
  const occupiedChannel = endedAt === null ? channelId : null;
  const times = { dueAt: dueColumn(unit, dueAt), endedAt: toDate(endedAt) };
  return { state: raidCodec.encode(raid), messageId, occupiedChannel, interrupted: false, ...times };
}

type FixedColumn = 'id' | 'guildId' | 'shardKey' | 'channelId' | 'locale' | 'starterId' | 'createdAt' | 'version';

export async function createRaid(unit: Unit, record: RaidRecord): Promise<void> {
  const { id, guildId, channelId, locale, starterId, version, createdAt } = record;
  const fixed = {
    id,
    guildId,
    shardKey: shardKeyOf(guildId),
    channelId,
    locale,
    starterId,
    createdAt: new Date(createdAt),
  };
  await ensureGuild(unit, guildId);
  await unit.tables.raid.createMany({ data: { ...fixed, ...columnsOf(unit, record), version } });
}

export async function saveRaid(unit: Unit, record: RaidRecord): Promise<RaidRecord> {
  const saved = { ...record, interrupted: false, version: record.version + 1 };
  const where = { id: record.id, version: record.version };
  const { count } = await unit.tables.raid.updateMany({
    where,
    data: { ...columnsOf(unit, saved), version: saved.version },
  });
  checkSaved(record, count);
  return saved;
}

/** Moves the close of a round. Its board does not change, so the version stays. An interrupted raid stays due at once. */
export async function setRaidDue(unit: Unit, { id, dueAt, interrupted }: RaidRecord, at: number): Promise<void> {
  if (interrupted || dueAt === at) return;
  await unit.tables.raid.updateMany({ where: { id, interrupted: false }, data: { dueAt: dueColumn(unit, at) } });
}
