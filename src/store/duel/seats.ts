import { badgesColumn } from '../badges/badges.ts';
import { toDate } from '../game-row.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { upsertRows } from '../rows.ts';
import type { Unit } from '../unit.ts';
import type { DuelRecord } from './record.ts';

const NO_RESULT = { outcome: null, xp: 0, rewardLimit: null, ratingBefore: null, ratingAfter: null };

/** Stores who sits where and how they fared. A live duel occupies its players, and any other frees them. */
export async function saveSeats(unit: Unit, duel: DuelRecord): Promise<void> {
  const rows = duel.seats.flatMap(({ person, result }, seat) => {
    if (!person) return [];
    const { characterId } = person;
    unit.readAhead.unseated.delete(characterId);
    return {
      duelId: duel.id,
      seat,
      characterId,
      occupant: duel.status === 'live' ? characterId : null,
      ...(result ?? NO_RESULT),
      badges: result?.badges ? badgesColumn(result.badges) : null,
      endedAt: result && toDate(duel.endedAt),
    };
  });
  await upsertRows(unit, 'DuelSeat', ['duelId', 'seat'], rows);
}

export async function isOccupied(unit: Unit, characterId: string): Promise<boolean> {
  if (unit.readAhead.unseated.has(characterId)) return false;
  return (await unit.tables.duelSeat.findUnique({ where: { occupant: characterId }, select: { seat: true } })) !== null;
}

/** The character's duels against people that paid either side. */
export async function findPaidDuels(
  unit: Unit,
  characterId: string,
  since: number,
): Promise<{ duelId: string; endedAt: number }[]> {
  const rows = await unit.direct.values<[duelId: string, endedAt: Date]>(Prisma.sql`
    SELECT mine."duelId", mine."endedAt" FROM "DuelSeat" mine
    JOIN "DuelSeat" theirs ON theirs."duelId" = mine."duelId" AND theirs."seat" = 1 - mine."seat"
    WHERE mine."characterId" = ${characterId} AND mine."endedAt" > ${new Date(since)} AND mine."xp" + theirs."xp" > 0`);
  return rows.map(([duelId, endedAt]) => ({ duelId, endedAt: +endedAt }));
}

export async function findRatedOpponents(unit: Unit, characterId: string): Promise<string[]> {
  const rows = await unit.direct.values<[characterId: string]>(Prisma.sql`
    SELECT DISTINCT theirs."characterId" FROM "DuelSeat" mine
    JOIN "DuelSeat" theirs ON theirs."duelId" = mine."duelId" AND theirs."seat" = 1 - mine."seat"
    WHERE mine."characterId" = ${characterId} AND mine."ratingAfter" IS NOT NULL AND theirs."characterId" IS NOT NULL`);
  return rows.flat();
}
