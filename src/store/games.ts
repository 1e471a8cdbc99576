import { MINUTE } from '../game/time.ts';
import { dueColumn } from './game-row.ts';
import { Prisma } from './generated/sqlite/client.ts';
import { GAME_KINDS, GAME_TABLES, type GameKind } from './kinds.ts';
import type { Unit } from './unit.ts';

export interface GameRef {
  kind: GameKind;
  id: string;
}

export interface DueGame extends GameRef {
  guildId: string;
  channelId: string;
}

export interface Shards {
  count: number;
  ids: number[];
}

export interface WatchedScope extends Shards {
  exceptGuilds: string[];
  exceptGames: string[];
}

export interface DueScope extends WatchedScope {
  exceptChannels: string[];
}

/** A server, or one of its channels. */
export interface GuildScope {
  guildId: string;
  channelId?: string;
}

function tableOf(kind: GameKind): Prisma.Sql {
  return Prisma.raw(`"${GAME_TABLES[kind].name}"`);
}

export function onShards({ count, ids }: Shards): Prisma.Sql {
  return Prisma.sql`"shardKey" % ${BigInt(count)} IN (${Prisma.join(ids.map(BigInt))})`;
}

function within(scope: Shards | GuildScope): Prisma.Sql {
  if ('ids' in scope) return onShards(scope);
  const inChannel = scope.channelId ? Prisma.sql`AND "channelId" = ${scope.channelId}` : Prisma.empty;
  return Prisma.sql`"guildId" = ${scope.guildId} ${inChannel}`;
}

export function outside(column: 'id' | 'guildId' | 'channelId', ids: string[]): Prisma.Sql {
  return ids.length > 0 ? Prisma.sql`AND ${Prisma.raw(`"${column}"`)} NOT IN (${Prisma.join(ids)})` : Prisma.empty;
}

function watched(scope: WatchedScope): Prisma.Sql {
  return Prisma.sql`${onShards(scope)} ${outside('guildId', scope.exceptGuilds)} ${outside('id', scope.exceptGames)}`;
}

/** The kinds that have a game due. It sets the alarm by the earliest deadline of all. */
export async function findDueKinds(unit: Unit, scope: WatchedScope, now: number): Promise<GameKind[]> {
  const firsts = GAME_KINDS.map(
    (kind) => Prisma.sql`(
      SELECT "dueAt" FROM ${tableOf(kind)} WHERE "dueAt" IS NOT NULL AND ${watched(scope)} ORDER BY "dueAt" LIMIT 1)`,
  );
  const rows = await unit.direct.values<(Date | null)[]>(Prisma.sql`SELECT ${Prisma.join(firsts)}`);
  const times = rows.flat().map((dueAt) => dueAt?.getTime() ?? Number.POSITIVE_INFINITY);
  unit.gameAlarm.set(Math.min(...times));
  return GAME_KINDS.filter((_kind, index) => (times[index] as number) <= now);
}

export async function findDue(
  unit: Unit,
  kind: GameKind,
  scope: DueScope,
  now: number,
  limit: number,
): Promise<DueGame[]> {
  const rows = await unit.tables.$queryRaw<Omit<DueGame, 'kind'>[]>`
    SELECT "id", "guildId", "channelId" FROM ${tableOf(kind)} WHERE "dueAt" <= ${new Date(now)} AND ${watched(scope)}
      ${outside('channelId', scope.exceptChannels)}
    ORDER BY "dueAt" LIMIT ${BigInt(limit)}`;
  return rows.map((row) => ({ kind, ...row }));
}

/** The games there that have not ended. */
export async function findOpen(unit: Unit, scope: Shards | GuildScope): Promise<GameRef[]> {
  const open: GameRef[] = [];
  for (const kind of GAME_KINDS) {
    const rows = await unit.tables.$queryRaw<{ id: string }[]>`
      SELECT "id" FROM ${tableOf(kind)} WHERE "dueAt" > ${new Date(0)} AND "endedAt" IS NULL AND ${within(scope)}`;
    open.push(...rows.map(({ id }) => ({ kind, id })));
  }
  return open;
}

export async function countOpenByKind(unit: Unit, shards: Shards): Promise<Record<string, number>> {
  const open = await findOpen(unit, shards);
  return Object.fromEntries(GAME_KINDS.map((kind) => [kind, open.filter((game) => game.kind === kind).length]));
}

/** No clock runs for this long. A game that can wait and is due later loses nothing to an outage. */
const LONGEST_CLOCK_MS = 30 * MINUTE;

export async function markInterrupted(unit: Unit, scope: Shards | GuildScope, now: number): Promise<void> {
  unit.readAhead.forgetAll();
  for (const kind of GAME_KINDS) {
    const { waitsIfSet } = GAME_TABLES[kind];
    // Any other game that is due so late has had the wall clock set back under it.
    const isOnAClock = waitsIfSet
      ? Prisma.sql`AND (${Prisma.raw(`"${waitsIfSet}"`)} IS NULL OR "dueAt" < ${new Date(now + LONGEST_CLOCK_MS)})`
      : Prisma.empty;
    await unit.tables.$executeRaw`
      UPDATE ${tableOf(kind)} SET "interrupted" = TRUE, "dueAt" = ${dueColumn(unit, now)}
      WHERE "dueAt" > ${new Date(0)} AND (NOT "interrupted" OR "dueAt" > ${new Date(now)})
        ${isOnAClock} AND ${within(scope)}`;
  }
}

export async function saveMessage(unit: Unit, game: GameRef, channelId: string, messageId: string): Promise<void> {
  unit.readAhead.forget(game.id);
  await unit.direct.execute(Prisma.sql`
    UPDATE ${tableOf(game.kind)} SET "channelId" = ${channelId}, "messageId" = ${messageId} WHERE "id" = ${game.id}`);
}

export async function markEndShown(unit: Unit, game: GameRef): Promise<void> {
  unit.readAhead.forget(game.id);
  await unit.direct.execute(Prisma.sql`
    UPDATE ${tableOf(game.kind)} SET "dueAt" = NULL, "interrupted" = FALSE
    WHERE "id" = ${game.id} AND "endedAt" IS NOT NULL`);
}

/** Deletes up to `limit` of a server's games of each kind, and returns how many went. */
export async function deleteSomeGames(unit: Unit, guildId: string, limit: number): Promise<number> {
  unit.readAhead.forgetAll();
  let deleted = 0;
  for (const kind of GAME_KINDS) {
    const order = Prisma.raw(`"${GAME_TABLES[kind].indexedAfterGuild}"`);
    deleted += await unit.tables.$executeRaw`
      DELETE FROM ${tableOf(kind)} WHERE "id" IN (
        SELECT "id" FROM ${tableOf(kind)} WHERE "guildId" = ${guildId} ORDER BY ${order} LIMIT ${BigInt(limit)})`;
  }
  return deleted;
}
