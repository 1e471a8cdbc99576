import type { Unit } from '../unit.ts';
import { findDuel, findDuels } from './duels.ts';
import type { DuelRecord } from './record.ts';

/** Duels with a result, newest first. */
export async function findFinishedDuels(
  unit: Unit,
  characterId: string,
  skip: number,
  take: number,
): Promise<DuelRecord[]> {
  const seats = await unit.tables.duelSeat.findMany({
    where: { characterId, endedAt: { not: null } },
    select: { duelId: true },
    orderBy: [{ endedAt: 'desc' }, { duelId: 'desc' }],
    skip,
    take,
  });
  return findDuelsInOrder(
    unit,
    seats.map(({ duelId }) => duelId),
  );
}

/** The character's latest fight with a result on that floor of the tower. */
export async function findLastTry(unit: Unit, characterId: string, towerFloor: number): Promise<DuelRecord | null> {
  const seat = await unit.tables.duelSeat.findFirst({
    where: { characterId, endedAt: { not: null }, duel: { towerFloor } },
    select: { duelId: true },
    orderBy: [{ endedAt: 'desc' }, { duelId: 'desc' }],
  });
  return seat && findDuel(unit, seat.duelId);
}

export interface DatedDuel {
  id: string;
  createdAt: Date;
}

export function countFinishedDuels(unit: Unit, characterId: string): Promise<number> {
  return unit.tables.duelSeat.count({ where: { characterId, endedAt: { not: null } } });
}

/** One slice of all the duels and challenges in which the character has a seat, in order of id. */
export function findDuelDatesAfter(
  unit: Unit,
  characterId: string,
  afterId: string,
  take: number,
): Promise<DatedDuel[]> {
  return unit.tables.$queryRaw<DatedDuel[]>`
    SELECT "id", "createdAt" FROM "Duel" WHERE "id" IN (
      SELECT "duelId" FROM "DuelSeat" WHERE "characterId" = ${characterId} AND "duelId" > ${afterId}
      ORDER BY "duelId" LIMIT ${BigInt(take)})
    ORDER BY "id"`;
}

export async function findDuelsInOrder(unit: Unit, ids: string[]): Promise<DuelRecord[]> {
  const duels = await findDuels(unit, ids);
  return duels.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}
