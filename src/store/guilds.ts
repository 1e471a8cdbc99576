import { type Calendar, dayOf, startOfDay, UTC } from '../game/calendar.ts';
import type { QuizDifficulty, Topic } from '../game/questions/types.ts';
import { Prisma } from './generated/sqlite/client.ts';
import type { Unit } from './unit.ts';

/** Null where the server has made no choice. */
export interface GuildSettings {
  turnSeconds: number | null;
  quizRounds: number | null;
  quizSeconds: number | null;
  quizTopic: Topic | null;
  quizDifficulty: QuizDifficulty | null;
  teacherRoleId: string | null;
  language: string | null;
}

/** Discord puts a server on shard `shardKey % shardCount`. */
export function shardKeyOf(guildId: string): bigint {
  return BigInt(guildId) >> 22n;
}

export async function findSettings(unit: Unit, guildId: string): Promise<GuildSettings | null> {
  const select = {
    turnSeconds: true,
    quizRounds: true,
    quizSeconds: true,
    quizTopic: true,
    quizDifficulty: true,
    teacherRoleId: true,
    language: true,
  };
  return (await unit.tables.guild.findUnique({ where: { id: guildId }, select })) as GuildSettings | null;
}

/** By server, for those that have fixed one. */
export async function findFixedLanguages(unit: Unit): Promise<[guildId: string, language: string][]> {
  const rows = await unit.tables.guild.findMany({
    where: { language: { not: null } },
    select: { id: true, language: true },
  });
  return rows.map(({ id, language }) => [id, language ?? '']);
}

/** Returns whether the server is new. */
export async function ensureGuild(unit: Unit, guildId: string): Promise<boolean> {
  const added = await unit.direct.execute(Prisma.sql`
    INSERT INTO "Guild" ("id", "shardKey") VALUES (${guildId}, ${shardKeyOf(guildId)}) ON CONFLICT DO NOTHING`);
  return added > 0;
}

export async function saveSettings(unit: Unit, guildId: string, changes: Partial<GuildSettings>): Promise<void> {
  await ensureGuild(unit, guildId);
  await unit.tables.guild.updateMany({ where: { id: guildId }, data: changes });
}

/** It makes a query once for each server. */
export function calendarOf(unit: Unit, guildId: string): Promise<Calendar> {
  return unit.servers.read(guildId, 'calendar', async () => {
    const row = await unit.tables.guild.findUnique({
      where: { id: guildId },
      select: { timezone: true, zoneChangeFrom: true, zoneChangeTo: true, zoneDayStart: true },
    });
    if (!row?.timezone) return UTC;
    const { timezone: zone, zoneChangeFrom: from, zoneChangeTo: to, zoneDayStart } = row;
    return {
      zone,
      change: from !== null && to !== null && zoneDayStart ? { from, to, startedAt: +zoneDayStart } : null,
    };
  });
}

/** The server's day at that time. */
export async function dayIn(unit: Unit, guildId: string, time: number): Promise<number> {
  return dayOf(await calendarOf(unit, guildId), time);
}

export async function saveCalendar(unit: Unit, guildId: string, { zone, change }: Calendar): Promise<void> {
  await ensureGuild(unit, guildId);
  unit.servers.forget(guildId);
  await unit.tables.guild.updateMany({
    where: { id: guildId },
    data: {
      timezone: zone,
      zoneChangeFrom: change?.from ?? null,
      zoneChangeTo: change?.to ?? null,
      zoneDayStart: change && new Date(change.startedAt),
    },
  });
}

/** The server's day at `now`, with its first moment and that of the next. */
export async function todayIn(
  unit: Unit,
  guildId: string,
  now: number,
): Promise<{ day: number; from: number; until: number }> {
  const calendar = await calendarOf(unit, guildId);
  const day = dayOf(calendar, now);
  return { day, from: startOfDay(calendar, day), until: startOfDay(calendar, day + 1) };
}
