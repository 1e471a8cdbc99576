import { dueColumn } from '../game-row.ts';
import type { Unit } from '../unit.ts';

/** A finished duel keeps its result. A live one ends with none, frees its players, and comes due so that they are told. */
export async function dropDuelState(unit: Unit, id: string, now: number): Promise<void> {
  const { tables } = unit;
  const ended = { status: 'abandoned', invitedUserId: null, endedAt: new Date(now), dueAt: dueColumn(unit, now) };
  await tables.duel.updateMany({ where: { id, endedAt: null }, data: ended });
  await tables.duel.updateMany({ where: { id }, data: { state: null, version: { increment: 1 } } });
  await tables.duelSeat.updateMany({ where: { duelId: id }, data: { occupant: null } });
}

/** Only Review and the export read the turns, so the duel stands. */
export async function dropTurns({ tables }: Unit, id: string): Promise<void> {
  await tables.duel.updateMany({ where: { id }, data: { turns: '' } });
}
