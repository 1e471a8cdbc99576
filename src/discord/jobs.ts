import type { JobHandlers } from './core/publisher/job-loop.ts';
import { writeHomeworkCard } from './features/homework/card-job.ts';

/** What is done for each kind of stored job. */
export const JOB_HANDLERS: JobHandlers = { homeworkCard: writeHomeworkCard };
