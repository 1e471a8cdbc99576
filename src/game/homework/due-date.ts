import { weekdayOf } from '../calendar.ts';
import { DAY } from '../time.ts';

export const MOST_DAYS_AHEAD = 366;
export const DUE_FAULTS = ['ambiguous', 'unreadable', 'noSuchDate', 'past', 'tooFar'] as const;
export type DueFault = (typeof DUE_FAULTS)[number];

/** A day is its date, as days since 1970. */
export type DueReading = { ok: true; day: number } | { ok: false; fault: DueFault };

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const SHORTEST_WEEKDAY = 3;
const DAYS_SUGGESTED = 21;

/** What follows a `·` is the rest of a suggestion's label, which Discord sends if the member edits the command. */
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?: ·.*)?$/;
const YEAR_LAST_OR_MISSING = /^\d{1,2} ?[-/.] ?\d{1,2}(?: ?[-/.] ?(?:\d{2}|\d{4})?)?$/;

export function readDueDate(typed: string, today: number): DueReading {
  const text = tidy(typed);
  if (YEAR_LAST_OR_MISSING.test(text)) return { ok: false, fault: 'ambiguous' };
  const day = YEAR_FIRST.test(text) ? dayOfDate(text) : dayNamed(text, today);
  if (day === undefined) return { ok: false, fault: YEAR_FIRST.test(text) ? 'noSuchDate' : 'unreadable' };
  if (day < today) return { ok: false, fault: 'past' };
  return day > today + MOST_DAYS_AHEAD ? { ok: false, fault: 'tooFar' } : { ok: true, day };
}

/** The days that half-typed text may be leading to, soonest first. */
export function suggestDueDays(typed: string, today: number, limit: number): number[] {
  const text = tidy(typed);
  const exact = readDueDate(text, today);
  // A date may still be growing, as 2027-01-1 into 2027-01-15.
  const isDate = /^\d/.test(text);
  const ahead = Array.from({ length: isDate ? MOST_DAYS_AHEAD + 1 : DAYS_SUGGESTED }, (_, days) => today + days);
  const wordsFor = (day: number): (string | undefined)[] => [
    isoDate(day),
    ['today', 'tomorrow'][day - today],
    day > today ? WEEKDAYS[weekdayOf(day)] : undefined,
  ];
  const fitting = ahead.filter((day) => wordsFor(day).some((word) => word?.startsWith(text)));
  return [...new Set(exact.ok ? [exact.day, ...fitting] : fitting)].slice(0, limit);
}

export function isoDate(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/\p{Pd}/gu, '-');
}

function dayOfDate(text: string): number | undefined {
  const [year = 0, month = 0, date = 0] = YEAR_FIRST.exec(text)?.slice(1).map(Number) ?? [];
  const midnight = new Date(Date.UTC(year, month - 1, date));
  // The 30th of February would otherwise roll on into March.
  return midnight.getUTCMonth() === month - 1 && midnight.getUTCDate() === date ? +midnight / DAY : undefined;
}

/** A weekday is the next one to come: "friday" on a Friday gives the class a week, not a few hours. */
function dayNamed(text: string, today: number): number | undefined {
  if (text === 'today') return today;
  if (text === 'tomorrow') return today + 1;
  const weekday = text.length >= SHORTEST_WEEKDAY ? WEEKDAYS.findIndex((name) => name.startsWith(text)) : -1;
  return weekday < 0 ? undefined : today + 1 + ((weekday - weekdayOf(today) + 6) % 7);
}
