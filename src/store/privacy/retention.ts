import { deleteSomeGames, onShards, type Shards } from '../games.ts';
import { deleteSomeHomework } from '../homework/homework.ts';
import { deleteOneList } from '../lists/lists.ts';
import type { Unit } from '../unit.ts';
import { deleteCharacter, deleteErasedSlice } from './erasures.ts';

const ROWS_IN_A_SLICE = 100;

export interface StoredServer {
  id: string;
  removedAt: number | null;
}

export async function findServers(unit: Unit, shards: Shards): Promise<StoredServer[]> {
  const rows = await unit.tables.$queryRaw<{ id: string; removedAt: Date | null }[]>`
    SELECT "id", "removedAt" FROM "Guild" WHERE ${onShards(shards)}`;
  return rows.map(({ id, removedAt }) => ({ id, removedAt: removedAt && +removedAt }));
}

/** A server that is already marked keeps its date. */
export async function markRemoved(unit: Unit, id: string, now: number): Promise<void> {
  await unit.tables.guild.updateMany({ where: { id, removedAt: null }, data: { removedAt: new Date(now) } });
}

export async function markPresent(unit: Unit, id: string): Promise<void> {
  await unit.tables.guild.updateMany({ where: { id, removedAt: { not: null } }, data: { removedAt: null } });
}

/**
 * Deletes a little of a server that was removed before `cutoff`, and returns whether more is left. Characters go first,
 * one by one: if the bot is added back half-way, each member is then either intact or fully erased.
 */
export async function deleteServerSlice(unit: Unit, guildId: string, cutoff: number): Promise<boolean> {
  const { guild, character } = unit.tables;
  if ((await guild.count({ where: { id: guildId, removedAt: { lte: new Date(cutoff) } } })) === 0) return false;

  if (await deleteErasedSlice(unit, guildId)) return true;
  const next = await character.findFirst({ where: { guildId }, select: { id: true }, orderBy: { userId: 'asc' } });
  if (next) {
    await deleteCharacter(unit, guildId, next.id);
    return true;
  }
  if (await deleteSomeHomework(unit, guildId)) return true;
  if ((await deleteSomeGames(unit, guildId, ROWS_IN_A_SLICE)) > 0) return true;
  unit.servers.forget(guildId);
  if (await deleteOneList(unit, guildId)) return true;
  await guild.deleteMany({ where: { id: guildId } });
  return false;
}
