import { readTimeOfDay } from '../../game/schedule/time-of-day.ts';
import { isPaused, MOST_SCHEDULES } from '../../game/schedule/timetable.ts';
import { calendarOf, ensureGuild } from '../../store/guilds.ts';
import { findListNamed } from '../../store/lists/lists.ts';
import type { SchedulePlan, ScheduleRecord } from '../../store/schedule/schedules.ts';
import { createSchedule, deleteSchedule, findSchedule, findSchedules } from '../../store/schedule/schedules.ts';
import type { Unit } from '../../store/unit.ts';
import { type Actor, type Context, newId } from '../context.ts';
import { cancelJob } from '../jobs.ts';
import type { Refusal } from '../refusal.ts';
import { GAME_OPTIONS, SCHEDULED_KINDS } from './games.ts';
import { jobOf, planNextRun } from './planning.ts';

export type { ScheduleRecord };

export interface AddedSchedule {
  schedule: ScheduleRecord;
  zone: string;
}

export interface Timetable {
  /** Paused ones first, then the soonest. */
  schedules: ScheduleRecord[];
  zone: string;
  /** What the button just pressed did. */
  removed?: ScheduleRecord;
}

/** `time` is as it was typed. */
export async function addSchedule(
  context: Context,
  { guildId, channelId, locale }: Actor,
  { time, ...asked }: Omit<SchedulePlan, 'minutes'> & { time: string },
): Promise<AddedSchedule | Refusal> {
  const { game, day } = asked;
  const minutes = readTimeOfDay(time);
  if (minutes === null) return { refused: 'unreadableTime' };
  const takes = game === 'winners' ? [] : SCHEDULED_KINDS[game].takes;
  const option = GAME_OPTIONS.find((name) => asked[name] !== null && !takes.includes(name));
  if (option) return { refused: 'optionNotForGame', option, scheduled: game };
  if (asked.list !== null && asked.topic !== null) return { refused: 'scheduleListAndTopic' };

  return context.store.run<AddedSchedule | Refusal>(async (unit) => {
    const others = await findSchedules(unit, guildId);
    const isTwin = (other: ScheduleRecord): boolean =>
      other.channelId === channelId && other.game === game && other.day === day && other.minutes === minutes;
    if (others.some(isTwin)) return { refused: 'scheduleExists' };
    if (others.length >= MOST_SCHEDULES) return { refused: 'tooManySchedules', most: MOST_SCHEDULES };
    const list = asked.list === null ? null : await findListNamed(unit, guildId, asked.list);
    if (asked.list !== null && !list) return { refused: 'noSuchList' };

    await ensureGuild(unit, guildId);
    const plan = { ...asked, minutes, list: list?.name ?? null };
    const fresh = { ...plan, id: newId(), guildId, channelId, locale, lastDate: null, failures: 0, problem: null };
    const schedule = await planNextRun(unit, fresh, context.clock.now(), createSchedule);
    return { schedule, zone: (await calendarOf(unit, guildId)).zone };
  });
}

export function showSchedules(context: Context, { guildId }: Actor): Promise<Timetable> {
  return context.store.run((unit) => timetableOf(unit, guildId));
}

/** A game that it has already opened plays on. */
export function removeSchedule(context: Context, { guildId }: Actor, id: string): Promise<Timetable | Refusal> {
  return context.store.run<Timetable | Refusal>(async (unit) => {
    const removed = await findSchedule(unit, guildId, id);
    if (!removed) return { refused: 'scheduleGone' };
    await deleteSchedule(unit, id);
    await cancelJob(unit, jobOf(removed));
    return { ...(await timetableOf(unit, guildId)), removed };
  });
}

export function resumeSchedule(context: Context, { guildId }: Actor, id: string): Promise<Timetable | Refusal> {
  return context.store.run<Timetable | Refusal>(async (unit) => {
    const schedule = await findSchedule(unit, guildId, id);
    if (!schedule) return { refused: 'scheduleGone' };
    if (schedule.list !== null && !(await findListNamed(unit, guildId, schedule.list))) {
      return { refused: 'scheduleListStillGone' };
    }
    if (isPaused(schedule)) await planNextRun(unit, { ...schedule, failures: 0, problem: null }, context.clock.now());
    return timetableOf(unit, guildId);
  });
}

async function timetableOf(unit: Unit, guildId: string): Promise<Timetable> {
  const schedules = (await findSchedules(unit, guildId)).sort((a, b) => Number(isPaused(b)) - Number(isPaused(a)));
  return { schedules, zone: (await calendarOf(unit, guildId)).zone };
}
