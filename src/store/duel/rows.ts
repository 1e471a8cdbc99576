import { knownBadges } from '../../game/badges/award.ts';
import { badgesIn } from '../badges/badges.ts';
import { PERSON_COLUMNS, personOf } from '../character/characters.ts';
import { readColumn } from '../damage/read-column.ts';
import { timesOf } from '../game-row.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { columnsOf, rowPart, type Selected, select } from '../rows.ts';
import type { Unit } from '../unit.ts';
import { readState } from './codec.ts';
import type { DuelRecord, SeatRecord, SeatResult } from './record.ts';

const PERSON = Object.keys(PERSON_COLUMNS) as (keyof typeof PERSON_COLUMNS)[];
/** The outcome comes first, so a seat that has none reads as null. */
const RESULT = columnsOf('DuelSeat', 'duelId', 'seat', 'characterId', 'occupant', 'endedAt');

const PARTS = {
  duel: rowPart('Duel', 'duel', columnsOf('Duel', 'shardKey', 'turns')),
  player0: rowPart('Character', 'player0', PERSON),
  result0: rowPart('DuelSeat', 'seat0', RESULT),
  player1: rowPart('Character', 'player1', PERSON),
  result1: rowPart('DuelSeat', 'seat1', RESULT),
};
type Row = Selected<typeof PARTS>;

const seatJoins = (seat: 0 | 1): string => `
  LEFT JOIN "DuelSeat" seat${seat} ON seat${seat}."duelId" = duel."id" AND seat${seat}."seat" = ${seat}
  LEFT JOIN "Character" player${seat} ON player${seat}."id" = seat${seat}."characterId"`;

const FROM = Prisma.raw(`FROM "Duel" duel ${seatJoins(0)} ${seatJoins(1)}`);

/** Every click reads a duel, so this is one plain join where Prisma's own would make three queries. */
export async function selectDuels(unit: Unit, where: Prisma.Sql): Promise<DuelRecord[]> {
  return (await select(unit, PARTS, Prisma.sql`${FROM} WHERE ${where}`)).map(toRecord);
}

function toRecord({ duel, player0, result0, player1, result1 }: Row): DuelRecord {
  const row = duel as NonNullable<typeof duel>;
  return {
    kind: 'duel',
    seats: [seatOf(player0, result0), seatOf(player1, result1)],
    ...row,
    ...timesOf(row),
    state: readColumn('Duel', { id: row.id }, 'state', () => readState(row)),
  } as DuelRecord;
}

function seatOf(player: Row['player0'], result: Row['result0']): SeatRecord {
  return { person: player && personOf(player), result: result && resultOf(result) };
}

function resultOf({ badges, ...result }: NonNullable<Row['result0']>): SeatResult {
  return { ...result, ...(badges !== null && { badges: knownBadges(badgesIn(badges)) }) } as SeatResult;
}
