import { randomUUID } from 'node:crypto';
import { shardKeyOf } from './guilds.ts';
import type { Unit } from './unit.ts';

/** A new kind ships with a migration, so that an older version never meets it. */
export const JOB_KINDS = ['homeworkCard', 'schedule', 'rewardRoles', 'weeklyRole'] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export interface JobRef {
  guildId: string;
  kind: JobKind;
  /** What it is about, such as a schedule's id. Never a member. */
  key: string;
}

export interface DueJob extends JobRef {
  token: string;
  dueAt: number;
  failures: number;
}

/** There is one job for each key, so setting it again moves it. */
export async function setJob(unit: Unit, { guildId, kind, key }: JobRef, dueAt: number): Promise<void> {
  await unit.tables.$executeRaw`
    INSERT INTO "Job" ("guildId", "kind", "key", "shardKey", "token", "dueAt")
    VALUES (${guildId}, ${kind}, ${key}, ${shardKeyOf(guildId)}, ${randomUUID()}, ${new Date(dueAt)})
    ON CONFLICT ("guildId", "kind", "key") DO UPDATE
    SET "token" = excluded."token", "dueAt" = excluded."dueAt", "failures" = 0`;
  unit.jobAlarm.ringBy(dueAt);
}

/** As `setJob`, but a job that is due sooner keeps its time. One that is running now runs again. */
export async function hastenJob(unit: Unit, { guildId, kind, key }: JobRef, dueAt: number): Promise<void> {
  const waiting = await unit.tables.job.findFirst({ where: { guildId, kind, key }, select: { dueAt: true } });
  await setJob(unit, { guildId, kind, key }, Math.min(dueAt, waiting ? +waiting.dueAt : dueAt));
}

export async function cancelJob(unit: Unit, { guildId, kind, key }: JobRef): Promise<void> {
  await unit.tables.job.deleteMany({ where: { guildId, kind, key } });
}

/** False if it has been moved or cancelled since it was found. */
export async function deleteJob(unit: Unit, { guildId, kind, key, token }: DueJob): Promise<boolean> {
  const deleted = await unit.tables.$executeRaw`
    DELETE FROM "Job" WHERE "guildId" = ${guildId} AND "kind" = ${kind} AND "key" = ${key} AND "token" = ${token}`;
  return deleted > 0;
}

export async function postponeJob(unit: Unit, job: DueJob, dueAt: number): Promise<void> {
  const { guildId, kind, key, token, failures } = job;
  const data = { dueAt: new Date(dueAt), failures: failures + 1 };
  await unit.tables.job.updateMany({ where: { guildId, kind, key, token }, data });
  unit.jobAlarm.ringBy(dueAt);
}
