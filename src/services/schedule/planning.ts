import { isPaused, nextRun } from '../../game/schedule/timetable.ts';
import { calendarOf } from '../../store/guilds.ts';
import type { JobRef } from '../../store/jobs.ts';
import { findSchedules, type ScheduleRecord, saveRuns } from '../../store/schedule/schedules.ts';
import type { Unit } from '../../store/unit.ts';
import { setJob } from '../jobs.ts';

export function jobOf({ guildId, id }: Pick<ScheduleRecord, 'guildId' | 'id'>): JobRef {
  return { kind: 'schedule', guildId, key: id };
}

/** Stores the schedule with its next run, and unless it is paused, the job for that run. */
export async function planNextRun(
  unit: Unit,
  schedule: Omit<ScheduleRecord, 'next' | 'postingId'>,
  now: number,
  save = saveRuns,
): Promise<ScheduleRecord> {
  const { zone } = await calendarOf(unit, schedule.guildId);
  const planned = { ...schedule, postingId: null, next: nextRun(schedule, zone, now, schedule.lastDate) };
  await save(unit, planned);
  if (!isPaused(planned)) await setJob(unit, jobOf(planned), planned.next.at);
  return planned;
}

/** Call it when the server's zone has changed. A run that is already due goes ahead, and plans the next itself. */
export async function moveSchedulesToZone(unit: Unit, guildId: string, now: number): Promise<void> {
  for (const schedule of await findSchedules(unit, guildId)) {
    if (schedule.next.at > now && schedule.postingId === null) await planNextRun(unit, schedule, now);
  }
}
