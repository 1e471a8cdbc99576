import { knownBadges } from '../../game/badges/award.ts';
import { badgesIn } from '../badges/badges.ts';
import { readColumn } from '../damage/read-column.ts';
import { timesOf } from '../game-row.ts';
import { type Duel, Prisma } from '../generated/sqlite/client.ts';
import type { Unit } from '../unit.ts';
import { readState } from './codec.ts';
import type { DuelRecord, SeatRecord } from './record.ts';

type Row = Omit<Duel, 'shardKey' | 'turns'> & Record<string, unknown>;

const seatColumns = (seat: 0 | 1): string => `
  player${seat}."id" AS "characterId${seat}", player${seat}."userId" AS "userId${seat}",
  COALESCE(player${seat}."name", player${seat}."displayName") AS "name${seat}",
  player${seat}."level" AS "level${seat}", player${seat}."xp" AS "xp${seat}",
  seat${seat}."outcome" AS "outcome${seat}", seat${seat}."xp" AS "xpWon${seat}", seat${seat}."rewardLimit" AS "rewardLimit${seat}",
  seat${seat}."ratingBefore" AS "ratingBefore${seat}", seat${seat}."ratingAfter" AS "ratingAfter${seat}",
  seat${seat}."badges" AS "badges${seat}"`;

const seatJoins = (seat: 0 | 1): string => `
  LEFT JOIN "DuelSeat" seat${seat} ON seat${seat}."duelId" = duel."id" AND seat${seat}."seat" = ${seat}
  LEFT JOIN "Character" player${seat} ON player${seat}."id" = seat${seat}."characterId"`;

const SELECT = Prisma.raw(`
  SELECT duel."id", duel."guildId", duel."channelId", duel."messageId", duel."status", duel."mode", duel."rated",
    duel."friendly", duel."invitedUserId", duel."computer", duel."towerFloor", duel."rulesVersion", duel."state",
    duel."tournamentId", duel."locale", duel."version", duel."dueAt", duel."interrupted", duel."createdAt", duel."endedAt",
    ${seatColumns(0)}, ${seatColumns(1)}
  FROM "Duel" duel ${seatJoins(0)} ${seatJoins(1)}`);

/** Every click reads a duel, so this is one plain join where Prisma's own would make three queries. */
export async function selectDuels(unit: Unit, where: Prisma.Sql): Promise<DuelRecord[]> {
  return (await unit.tables.$queryRaw<Row[]>`${SELECT} WHERE ${where}`).map(toRecord);
}

function toRecord(row: Row): DuelRecord {
  return {
    kind: 'duel',
    id: row.id,
    guildId: row.guildId,
    channelId: row.channelId,
    messageId: row.messageId,
    locale: row.locale,
    status: row.status,
    mode: row.mode,
    rated: row.rated,
    friendly: row.friendly,
    invitedUserId: row.invitedUserId,
    computer: row.computer,
    towerFloor: row.towerFloor,
    tournamentId: row.tournamentId,
    rulesVersion: row.rulesVersion,
    state: readColumn('Duel', { id: row.id }, 'state', () => readState(row)),
    seats: [seatOf(row, 0), seatOf(row, 1)],
    version: row.version,
    interrupted: row.interrupted,
    ...timesOf(row),
  } as DuelRecord;
}

function seatOf(row: Row, seat: 0 | 1): SeatRecord {
  const column = (name: string): unknown => row[name + seat];
  const [characterId, outcome] = [column('characterId'), column('outcome')];
  const badges = column('badges') as string | null;
  return {
    person: characterId && {
      characterId,
      userId: column('userId'),
      name: column('name'),
      level: column('level'),
      xp: column('xp'),
    },
    result: outcome && {
      outcome,
      xp: column('xpWon'),
      rewardLimit: column('rewardLimit'),
      ratingBefore: column('ratingBefore'),
      ratingAfter: column('ratingAfter'),
      ...(badges !== null && { badges: knownBadges(badgesIn(badges)) }),
    },
  } as SeatRecord;
}
