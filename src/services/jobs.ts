import { MINUTE, SECOND } from '../game/time.ts';
import { type DueJob, deleteJob, postponeJob } from '../store/jobs.ts';
import { findNextJobs, type JobScope } from '../store/next-jobs.ts';
import type { Unit } from '../store/unit.ts';
import type { Context } from './context.ts';

export { cancelJob, hastenJob, setJob } from '../store/jobs.ts';

const RETRY_MS = { first: 2 * SECOND, longest: 5 * MINUTE };
/** About a day of tries. */
const MOST_FAILURES = 300;

/** The longest overdue first. */
export async function findDueJobs(context: Context, scope: JobScope, limit: number): Promise<DueJob[]> {
  const next = await context.store.run((unit) => findNextJobs(unit, scope, limit));
  return next.filter(({ dueAt }) => dueAt <= context.clock.now());
}

/**
 * Deletes the job and does `work` in one commit, so that it happens exactly once. `work` may set the job again.
 * Null if the job has been moved or cancelled since it was found.
 */
export function finishJob<Result>(
  context: Context,
  job: DueJob,
  work?: (unit: Unit, now: number) => Promise<Result>,
): Promise<Result | null> {
  return context.store.run(async (unit) =>
    (await deleteJob(unit, job)) && work ? work(unit, context.clock.now()) : null,
  );
}

/** Has a job that failed run again, later each time. False if it has failed so often that it is dropped. */
export async function retryJob(context: Context, job: DueJob): Promise<boolean> {
  if (job.failures >= MOST_FAILURES) return finishJob(context, job).then(() => false);
  const delayMs = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** job.failures);
  await context.store.run((unit) => postponeJob(unit, job, context.clock.now() + delayMs));
  return true;
}
