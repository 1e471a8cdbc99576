import { TOURNAMENT_PLAYERS } from '../../game/tournament/tournament.ts';
import { onShards, type Shards } from '../games.ts';
import type { Unit } from '../unit.ts';

/** Deletes some of the tournaments that ended before `cutoff` with too few players for a draw, and returns whether more may be left. */
export async function deleteUnjoinedTournaments(
  unit: Unit,
  shards: Shards,
  cutoff: number,
  limit: number,
): Promise<boolean> {
  const deleted = await unit.tables.$executeRaw`
    DELETE FROM "Tournament" WHERE "id" IN (
      SELECT "id" FROM "Tournament"
      WHERE "guildId" IN (SELECT "id" FROM "Guild" WHERE ${onShards(shards)}) AND "endedAt" <= ${new Date(cutoff)}
        AND (SELECT COUNT(*) FROM "TournamentEntry" WHERE "tournamentId" = "Tournament"."id") < ${BigInt(TOURNAMENT_PLAYERS.min)}
      LIMIT ${BigInt(limit)})`;
  return deleted === limit;
}
