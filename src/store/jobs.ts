import { randomUUID } from 'node:crypto';
import { onShards, outside, type Shards } from './games.ts';
import { shardKeyOf } from './guilds.ts';
import type { Unit } from './unit.ts';

/** A new kind ships with a migration, so that an older version never meets it. */
export const JOB_KINDS = ['homeworkCard'] as const;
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

export interface JobScope extends Shards {
  exceptGuilds: string[];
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
  return (await unit.tables.job.deleteMany({ where: { guildId, kind, key, token } })).count > 0;
}

export async function postponeJob(unit: Unit, job: DueJob, dueAt: number): Promise<void> {
  const { guildId, kind, key, token, failures } = job;
  const data = { dueAt: new Date(dueAt), failures: failures + 1 };
  await unit.tables.job.updateMany({ where: { guildId, kind, key, token }, data });
  unit.jobAlarm.ringBy(dueAt);
}

/** The next jobs in order of time, due or not. It sets the alarm by the first. */
export async function findNextJobs(unit: Unit, scope: JobScope, limit: number): Promise<DueJob[]> {
  const rows = await unit.tables.$queryRaw<(JobRef & { token: string; dueAt: Date; failures: number | bigint })[]>`
    SELECT "guildId", "kind", "key", "token", "dueAt", "failures" FROM "Job"
    WHERE ${onShards(scope)} ${outside('guildId', scope.exceptGuilds)} ORDER BY "dueAt" LIMIT ${BigInt(limit)}`;
  const jobs = rows.map((row) => ({ ...row, dueAt: +row.dueAt, failures: Number(row.failures) }));
  unit.jobAlarm.set(jobs[0]?.dueAt ?? Number.POSITIVE_INFINITY);
  return jobs;
}
