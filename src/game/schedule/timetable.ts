import { dateIn, localTime, weekdayOf } from '../calendar.ts';
import { MINUTE } from '../time.ts';

/** These names are command choices and stored values: add to them, but never rename one. */
export const SCHEDULED_GAMES = ['quiz', 'raid', 'tournament', 'winners'] as const;
export type ScheduledGame = (typeof SCHEDULED_GAMES)[number];

const WEEK = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;
export const SCHEDULE_DAYS = ['daily', 'weekdays', ...WEEK] as const;
type ScheduleDay = (typeof SCHEDULE_DAYS)[number];

export const MOST_SCHEDULES = 25;
export const FAILURES_TO_PAUSE = 3;
/** A run is skipped if the bot was away for longer than this after its time. */
export const DOWNTIME_TO_SKIP_MS = 10 * MINUTE;
/** How long a run waits for another game in its channel to end. */
export const WAIT_FOR_CHANNEL_MS = 15 * MINUTE;

/** Why a run did not take place. */
export const SCHEDULE_PROBLEMS = [
  'downtime',
  'channelBusy',
  'listGone',
  'noAccess',
  'channelGone',
  'notTaken',
] as const;
export type ScheduleProblem = (typeof SCHEDULE_PROBLEMS)[number];

export interface Repeat {
  day: ScheduleDay;
  /** Past midnight, on the server's clocks. */
  minutes: number;
}

export interface Run {
  /** Its date on the server's clocks, as days since 1970. */
  date: number;
  at: number;
}

/** The first run after `now`. It is on a later date than `lastDate`, so that no change of zone repeats a day's run. */
export function nextRun({ day, minutes }: Repeat, zone: string, now: number, lastDate: number | null): Run {
  // A time that the clocks skipped just before midnight falls on the next date.
  const yesterday = dateIn(zone, now) - 1;
  for (let date = Math.max(yesterday, (lastDate ?? 0) + 1); ; date++) {
    if (!fallsOn(day, weekdayOf(date))) continue;
    const at = localTime(zone, date, minutes);
    if (at > now) return { date, at };
  }
}

function fallsOn(day: ScheduleDay, weekday: number): boolean {
  if (day === 'daily') return true;
  return day === 'weekdays' ? weekday <= WEEK.indexOf('friday') : WEEK[weekday] === day;
}

/** Downtime and a busy channel pass by themselves, and a pupil must not be able to pause a class's quiz by playing. */
export function countsAsFailure(problem: ScheduleProblem): boolean {
  return problem !== 'downtime' && problem !== 'channelBusy';
}

export function isPaused({ failures }: { failures: number }): boolean {
  return failures >= FAILURES_TO_PAUSE;
}
