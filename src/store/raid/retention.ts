import { onShards, type Shards } from '../games.ts';
import type { Unit } from '../unit.ts';

/** Deletes some of the raids that ended before `cutoff` with no answer given, and returns whether more may be left. */
export async function deleteUnplayedRaids(unit: Unit, shards: Shards, cutoff: number, limit: number): Promise<boolean> {
  const deleted = await unit.tables.$executeRaw`
    DELETE FROM "Raid" WHERE "id" IN (
      SELECT "id" FROM "Raid"
      WHERE "guildId" IN (SELECT "id" FROM "Guild" WHERE ${onShards(shards)}) AND "endedAt" <= ${new Date(cutoff)}
        AND NOT EXISTS (SELECT 1 FROM "RaidPlayer" WHERE "raidId" = "Raid"."id" AND "answered" > 0)
      LIMIT ${BigInt(limit)})`;
  return deleted === limit;
}
