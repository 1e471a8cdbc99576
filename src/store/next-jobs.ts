import { onShards, outside, type Shards } from './games.ts';
import type { DueJob, JobRef } from './jobs.ts';
import type { Unit } from './unit.ts';

export interface JobScope extends Shards {
  exceptGuilds: string[];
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
