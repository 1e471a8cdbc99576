import { hasNewerRules } from '../../game/duel/rules.ts';
import type { DuelState } from '../../game/duel/state.ts';
import type { TurnRecord } from '../../game/duel/types.ts';
import { readColumn } from '../damage/read-column.ts';
import { checkSaved, dueColumn, toDate } from '../game-row.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { shardKeyOf } from '../guilds.ts';
import { isOneOf } from '../rows.ts';
import type { BatchReader, Unit, Wanted } from '../unit.ts';
import { duelStateCodec, readTurns, writeTurn } from './codec.ts';
import type { DuelRecord } from './record.ts';
import { selectDuels } from './rows.ts';
import { writeTurnRow } from './turn-rows.ts';

export async function findDuels(unit: Unit, ids: string[]): Promise<DuelRecord[]> {
  return ids.length > 0 ? selectDuels(unit, Prisma.sql`duel."id" ${isOneOf(unit, ids)}`) : [];
}

const DUEL_READER: BatchReader<DuelRecord> = {
  find: findDuels,
  charactersIn: ({ seats }) => seats.map(({ person }) => person?.characterId),
};

/** For `Store.run`, so that a burst of clicks reads all its duels in one query. */
export function wantDuel(id: string): Wanted {
  return { reader: DUEL_READER, id };
}

export async function findDuel(unit: Unit, id: string): Promise<DuelRecord | null> {
  return unit.readAhead.get(DUEL_READER, id) ?? (await findDuels(unit, [id]))[0] ?? null;
}

export async function findLiveDuel(unit: Unit, characterId: string): Promise<DuelRecord | null> {
  if (unit.readAhead.unseated.has(characterId)) return null;
  const seated = Prisma.sql`duel."id" = (SELECT "duelId" FROM "DuelSeat" WHERE "occupant" = ${characterId})`;
  return (await selectDuels(unit, seated))[0] ?? null;
}

export function findChallenges(unit: Unit, guildId: string): Promise<DuelRecord[]> {
  return selectDuels(unit, Prisma.sql`duel."guildId" = ${guildId} AND duel."status" = 'challenge'`);
}

/** With `invitedUserId` null, this finds the character's open challenge. */
export async function findChallenge(
  unit: Unit,
  from: { guildId: string; characterId: string },
  invitedUserId: string | null,
): Promise<DuelRecord | null> {
  const own = await selectDuels(
    unit,
    Prisma.sql`duel."guildId" = ${from.guildId} AND duel."status" = 'challenge' AND seat0."characterId" = ${from.characterId}`,
  );
  return own.find((duel) => duel.invitedUserId === invitedUserId) ?? null;
}

/** The challenges and live duels of a server, or of one of its channels. */
export function findUnfinishedDuels(unit: Unit, guildId: string, channelId?: string): Promise<DuelRecord[]> {
  const inChannel = channelId === undefined ? Prisma.empty : Prisma.sql`AND duel."channelId" = ${channelId}`;
  return selectDuels(
    unit,
    Prisma.sql`duel."guildId" = ${guildId} AND duel."status" IN ('challenge', 'live') ${inChannel}`,
  );
}

/** None for newer rules: their moves would pass for damage, and be dropped. */
export async function findTurns(unit: Unit, id: string): Promise<TurnRecord[]> {
  const row = await unit.tables.duel.findUnique({ where: { id }, select: { turns: true, rulesVersion: true } });
  return row && !hasNewerRules(row) ? readColumn('Duel', { id }, 'turns', () => readTurns(row.turns)) : [];
}

export async function createDuel(unit: Unit, challenge: DuelRecord): Promise<void> {
  const { kind: _kind, seats: _seats, state: _state, ...row } = challenge;
  await unit.tables.duel.create({
    select: { id: true },
    data: {
      ...row,
      shardKey: shardKeyOf(row.guildId),
      dueAt: dueColumn(unit, row.dueAt),
      createdAt: new Date(row.createdAt),
      endedAt: null,
    },
  });
}

/** Plain SQL, because it appends the turn without reading the earlier ones. */
export async function saveDuel(unit: Unit, duel: DuelRecord, turn?: TurnRecord): Promise<DuelRecord> {
  unit.readAhead.forget(duel.id);
  const rowsChanged = await unit.direct.execute(Prisma.sql`
    UPDATE "Duel" SET
      "status" = ${duel.status}, "rated" = ${duel.rated}, "invitedUserId" = ${duel.invitedUserId},
      "state" = ${duel.state && duelStateCodec.encode(duel.state)}, "turns" = "turns" || ${turn ? writeTurn(turn) : ''},
      "dueAt" = ${dueColumn(unit, duel.dueAt)}, "endedAt" = ${toDate(duel.endedAt)},
      "interrupted" = FALSE, "version" = "version" + 1
    WHERE "id" = ${duel.id} AND "version" = ${duel.version}`);
  checkSaved(duel, rowsChanged);
  return saved(duel);
}

/** As `saveDuel`, for a turn that leaves the duel live. This is most writes, and SQLite rewrites the index of each column that is set. */
export async function saveTurn(
  unit: Unit,
  duel: DuelRecord & { state: DuelState },
  turn: TurnRecord,
): Promise<DuelRecord> {
  unit.readAhead.forget(duel.id);
  const { id, version } = duel;
  const state = duelStateCodec.encode(duel.state);
  await writeTurnRow(unit.direct, { id, version, state, turn: writeTurn(turn), dueAt: dueColumn(unit, duel.dueAt) });
  return saved(duel);
}

function saved(duel: DuelRecord): DuelRecord {
  return { ...duel, interrupted: false, version: duel.version + 1 };
}

/** The waiting challenges from or to a member. One can name someone who has no character. */
export async function findChallengesOf(unit: Unit, guildId: string, userId: string): Promise<DuelRecord[]> {
  const waiting = await findChallenges(unit, guildId);
  return waiting.filter((duel) => duel.invitedUserId === userId || duel.seats[0].person?.userId === userId);
}
