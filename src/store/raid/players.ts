import { randomUUID } from 'node:crypto';
import type { RaidMove } from '../../game/raid/bosses.ts';
import type { Raider, RaidSum } from '../../game/raid/raider.ts';
import { PERSON_COLUMNS, type Person, personOf } from '../character/characters.ts';
import { readColumn } from '../damage/read-column.ts';
import type { RaidPlayer as PlayerRow } from '../generated/sqlite/client.ts';
import { updateRow } from '../rows.ts';
import type { Unit } from '../unit.ts';
import { raidSumCodec } from './codec.ts';

/** A member's own row in a raid. */
export interface RaidEntry extends Raider {
  /** Null until it is saved. */
  id: string | null;
  seat: number;
  sum: RaidSum | null;
}

/** What the raid's messages may show of a member. */
export interface RaidPlayer extends Raider {
  id: string;
  prize: number;
  xp: number;
  newBadge: boolean;
  /** Null once the member is erased. */
  person: Person | null;
}

export function sumIn({ id, sum }: Pick<PlayerRow, 'id' | 'sum'>): RaidSum | null {
  return sum === null ? null : readColumn('RaidPlayer', { id }, 'sum', () => raidSumCodec.decode(sum));
}

const NOT_IN_ENTRY = { raidId: true, characterId: true, prize: true, xp: true, newBadge: true } as const;

function toEntry(row: Omit<PlayerRow, keyof typeof NOT_IN_ENTRY>): RaidEntry {
  return { ...row, lastMove: row.lastMove as RaidMove | null, sum: sumIn(row) };
}

export async function findRaidEntry(unit: Unit, raidId: string, characterId: string): Promise<RaidEntry | null> {
  const row = await unit.tables.raidPlayer.findUnique({
    where: { raidId_characterId: { raidId, characterId } },
    omit: NOT_IN_ENTRY,
  });
  return row && toEntry(row);
}

/** The one among `ids` that an erased member left in this raid. */
export async function findOrphanedRaidEntry(unit: Unit, raidId: string, ids: string[]): Promise<RaidEntry | null> {
  const row = await unit.tables.raidPlayer.findFirst({
    where: { id: { in: ids }, raidId, characterId: null },
    omit: NOT_IN_ENTRY,
  });
  return row && toEntry(row);
}

export function findRunningRaidEntries(unit: Unit, characterId: string): Promise<{ id: string; raidId: string }[]> {
  const where = { characterId, raid: { endedAt: null } };
  return unit.tables.raidPlayer.findMany({ where, select: { id: true, raidId: true } });
}

export async function saveRaidEntry(unit: Unit, raidId: string, characterId: string, entry: RaidEntry): Promise<void> {
  const { id, sum, ...counts } = entry;
  const data = { ...counts, characterId, sum: sum && raidSumCodec.encode(sum) };
  // The row outlives an erasure, so its id must not lead back to the character.
  if (id === null) await unit.tables.raidPlayer.createMany({ data: { ...data, id: randomUUID(), raidId } });
  else await updateRow(unit, 'RaidPlayer', id, data);
}

export function countRaidPlayers(unit: Unit, raidId: string): Promise<number> {
  return unit.tables.raidPlayer.count({ where: { raidId } });
}

/** In the order in which they came. */
export async function findRaidPlayers(unit: Unit, raidId: string): Promise<RaidPlayer[]> {
  const rows = await unit.tables.raidPlayer.findMany({
    where: { raidId },
    omit: { raidId: true, characterId: true, seat: true, sum: true },
    include: { character: { select: PERSON_COLUMNS } },
    orderBy: { seat: 'asc' },
  });
  return rows.map(({ character, lastMove, ...counts }) => ({
    ...counts,
    lastMove: lastMove as RaidMove | null,
    person: character && personOf(character),
  }));
}

/** Whether anyone who has been seen since `rounds.since` has not acted in `rounds.open`. */
export async function anyoneStillToAct(
  unit: Unit,
  raidId: string,
  rounds: { since: number; open: number },
): Promise<boolean> {
  const where = {
    raidId,
    characterId: { not: null },
    seenRound: { gte: rounds.since },
    lastRound: { lt: rounds.open },
  };
  return (await unit.tables.raidPlayer.findFirst({ where, select: { id: true } })) !== null;
}
