import { badgesColumn } from '../badges/badges.ts';
import { toDate } from '../game-row.ts';
import type { Unit } from '../unit.ts';
import type { DuelRecord } from './record.ts';

/** Stores who sits where and how they fared. A live duel occupies its players, and any other frees them. */
export async function saveSeats(unit: Unit, duel: DuelRecord): Promise<void> {
  for (const [seat, { person, result }] of duel.seats.entries()) {
    if (!person) continue;
    const { characterId } = person;
    const values = {
      ...result,
      badges: result?.badges && badgesColumn(result.badges),
      occupant: duel.status === 'live' ? characterId : null,
      endedAt: result && toDate(duel.endedAt),
    };
    await unit.tables.duelSeat.upsert({
      where: { duelId_seat: { duelId: duel.id, seat } },
      create: { duelId: duel.id, seat, characterId, ...values },
      update: values,
      select: { seat: true },
    });
  }
}

export async function isOccupied(unit: Unit, characterId: string): Promise<boolean> {
  return (await unit.tables.duelSeat.findUnique({ where: { occupant: characterId }, select: { seat: true } })) !== null;
}

/** The character's duels against people that paid either side. */
export async function findPaidDuels(
  unit: Unit,
  characterId: string,
  since: number,
): Promise<{ duelId: string; endedAt: number }[]> {
  const rows = await unit.tables.$queryRaw<{ duelId: string; endedAt: Date }[]>`
    SELECT mine."duelId", mine."endedAt" FROM "DuelSeat" mine
    JOIN "DuelSeat" theirs ON theirs."duelId" = mine."duelId" AND theirs."seat" = 1 - mine."seat"
    WHERE mine."characterId" = ${characterId} AND mine."endedAt" > ${new Date(since)} AND mine."xp" + theirs."xp" > 0`;
  return rows.map(({ duelId, endedAt }) => ({ duelId, endedAt: +endedAt }));
}

export async function findRatedOpponents(unit: Unit, characterId: string): Promise<string[]> {
  const rows = await unit.tables.$queryRaw<{ characterId: string }[]>`
    SELECT DISTINCT theirs."characterId" FROM "DuelSeat" mine
    JOIN "DuelSeat" theirs ON theirs."duelId" = mine."duelId" AND theirs."seat" = 1 - mine."seat"
    WHERE mine."characterId" = ${characterId} AND mine."ratingAfter" IS NOT NULL AND theirs."characterId" IS NOT NULL`;
  return rows.map((row) => row.characterId);
}
