import { onShards, type Shards } from '../games.ts';
import type { Unit } from '../unit.ts';

/** A role that is still to be taken from a member. It names them by id, since their character may be gone. */
export interface Removal {
  guildId: string;
  userId: string;
  roleId: string;
}

/** It is given up at `until`. */
export async function saveRemoval(unit: Unit, { guildId, userId, roleId }: Removal, until: number): Promise<void> {
  const [key, data] = [{ guildId, userId, roleId }, { until: new Date(until) }];
  await unit.tables.roleRemoval.upsert({
    where: { guildId_userId_roleId: key },
    create: { ...key, ...data },
    update: data,
  });
}

/** Those of a server, or of one of its members. */
export function findRemovals(unit: Unit, guildId: string, userId?: string): Promise<(Removal & { until: Date })[]> {
  return unit.tables.roleRemoval.findMany({ where: { guildId, userId } });
}

export async function deleteRemoval(unit: Unit, { guildId, userId, roleId }: Removal): Promise<void> {
  await unit.tables.roleRemoval.deleteMany({ where: { guildId, userId, roleId } });
}

export async function deleteLapsedRemovals(unit: Unit, shards: Shards, now: number): Promise<void> {
  await unit.tables.$executeRaw`
    DELETE FROM "RoleRemoval"
    WHERE "until" <= ${new Date(now)} AND "guildId" IN (SELECT "id" FROM "Guild" WHERE ${onShards(shards)})`;
}
