import { knownBadges } from '../../game/badges/award.ts';
import { badgesIn } from '../badges/badges.ts';
import { PERSON_COLUMNS, personOf } from '../character/characters.ts';
import { readColumn } from '../damage/read-column.ts';
import type { Engine } from '../database/location.ts';
import { timesOf } from '../game-row.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { columnsOf, rowPart, type Selected, select, type TableName } from '../rows.ts';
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

type Join = (table: TableName, alias: string, match: string) => string;

const plainJoin: Join = (table, alias, match) => `LEFT JOIN "${table}" ${alias} ON ${match}`;
/** Until it has statistics, PostgreSQL takes `seat = 0` to be rare and reads every seat. The LIMIT makes it look each up. */
const lookUp: Join = (table, alias, match) =>
  `LEFT JOIN LATERAL (SELECT * FROM "${table}" ${alias} WHERE ${match} LIMIT 1) ${alias} ON TRUE`;

function joined(join: Join): Prisma.Sql {
  const seats = [0, 1].flatMap((seat) => [
    join('DuelSeat', `seat${seat}`, `seat${seat}."duelId" = duel."id" AND seat${seat}."seat" = ${seat}`),
    join('Character', `player${seat}`, `player${seat}."id" = seat${seat}."characterId"`),
  ]);
  return Prisma.raw(`FROM "Duel" duel ${seats.join(' ')}`);
}

const FROM: Record<Engine, Prisma.Sql> = { sqlite: joined(plainJoin), postgresql: joined(lookUp) };

/** Every click reads a duel, so this is one plain join where Prisma's own would make three queries. */
export async function selectDuels(unit: Unit, where: Prisma.Sql): Promise<DuelRecord[]> {
  return (await select(unit, PARTS, Prisma.sql`${FROM[unit.direct.engine]} WHERE ${where}`)).map(toRecord);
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
