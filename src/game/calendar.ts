import { Temporal } from 'temporal-polyfill';
import { DAY, MINUTE } from './time.ts';

/** How a server counts days. A day is a number: its date, as days since 1970. */
export interface Calendar {
  /** An IANA name. */
  zone: string;
  change: ZoneChange | null;
}

/** The days that the latest change of zone made longer or shorter, or skipped. */
export interface ZoneChange {
  from: number;
  /** The day in force after the change. It lasts until the new zone has passed it, so that no day comes twice. */
  to: number;
  /** When the day `to` began. */
  startedAt: number;
}

export const UTC: Calendar = { zone: 'UTC', change: null };

const EPOCH = new Temporal.PlainDateTime(1970, 1, 1);

/** The day last asked about in each zone. Every answer asks, and looking up a zone's rules is slow. */
const recentDays = new Map<string, { day: number; from: number; until: number }>();

export function dayOf({ zone, change }: Calendar, time: number): number {
  return Math.max(dateIn(zone, time), change?.to ?? -Infinity);
}

export function startOfDay({ zone, change }: Calendar, day: number): number {
  return day === change?.to ? change.startedAt : localTime(zone, day, 0);
}

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: number): number {
  // Day 0 was a Thursday.
  return (day + 3) % 7;
}

/** The key of the week that holds `time`: its Monday's date, written as 00:00 UTC whatever the zone. */
export function weekOf(calendar: Calendar, time: number): number {
  const day = dayOf(calendar, time);
  return (day - weekdayOf(day)) * DAY;
}

/** The moment at which the week with that key is over. */
export function endOfWeek(calendar: Calendar, week: number): number {
  return startOfDay(calendar, week / DAY + 7);
}

/** A streak last extended on this day or later is alive. It is yesterday, but a day that a change of zone touched may be missed. */
export function oldestStreakDay(calendar: Calendar, time: number): number {
  const yesterday = dayOf(calendar, time) - 1;
  const { change } = calendar;
  return change && yesterday >= change.from && yesterday <= change.to ? change.from - 1 : yesterday;
}

/** When a zone's clocks show that many minutes past the day's midnight. A skipped time moves on; a repeated one is the first. */
export function localTime(zone: string, day: number, minutes: number): number {
  if (zone === UTC.zone) return day * DAY + minutes * MINUTE;
  return EPOCH.add({ days: day, minutes }).toZonedDateTime(zone).epochMilliseconds;
}

export function withZone(calendar: Calendar, zone: string, now: number): Calendar {
  if (zone === calendar.zone) return calendar;
  const today = dayOf(calendar, now);
  const to = Math.max(today, dateIn(zone, now));
  const { change: earlier } = calendar;
  const from = earlier && earlier.to >= today - 1 ? earlier.from : today;
  return { zone, change: { from, to, startedAt: to === today ? startOfDay(calendar, today) : now } };
}

/** The date that a zone's clocks show. Use `dayOf` for anything that is paid or counted by the day. */
export function dateIn(zone: string, time: number): number {
  if (zone === UTC.zone) return Math.floor(time / DAY);
  const recent = recentDays.get(zone);
  if (recent && time >= recent.from && time < recent.until) return recent.day;
  const { offsetNanoseconds } = Temporal.Instant.fromEpochMilliseconds(Math.floor(time)).toZonedDateTimeISO(zone);
  const day = Math.floor((time + offsetNanoseconds / 1e6) / DAY);
  recentDays.set(zone, { day, from: localTime(zone, day, 0), until: localTime(zone, day + 1, 0) });
  return day;
}
