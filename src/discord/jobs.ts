import { endWeek } from '../services/reward/weekly-role.ts';
import type { JobHandlers } from './core/publisher/job-loop.ts';
import { writeHomeworkCard } from './features/homework/card-job.ts';
import { changeRoles } from './features/reward/job.ts';
import { runSchedule } from './features/schedule/job.ts';

/** What is done for each kind of stored job. */
export const JOB_HANDLERS: JobHandlers = {
  homeworkCard: writeHomeworkCard,
  schedule: runSchedule,
  rewardRoles: changeRoles,
  weeklyRole: ({ context }, job) => endWeek(context, job),
};
