import type { JobHandlers } from './core/publisher/job-loop.ts';

/** What is done for each kind of stored job. */
export const JOB_HANDLERS: JobHandlers = {};
