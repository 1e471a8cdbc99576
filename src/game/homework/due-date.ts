import { DAY } from '../time.ts';
import { dayNamed, dayNames, leadsTo } from './day-names.ts';

export const MOST_DAYS_AHEAD = 366;
export const DUE_FAULTS = ['ambiguous', 'unreadable', 'noSuchDate', 'past', 'tooFar'] as const;
export type DueFault = (typeof DUE_FAULTS)[number];

/** A day is its date, as days since 1970. */
export type DueReading = { ok: true; day: number } | { ok: false; fault: DueFault };

const DAYS_SUGGESTED = 21;

/** What follows a `·` is the rest of a suggestion's label, which Discord sends if the member edits the command. */
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?: ·.*)?$/;
const YEAR_LAST_OR_MISSING = /^\d{1,2} ?[-/.] ?\d{1,2}(?: ?[-/.] ?(?:\d{2}|\d{4})?)?$/;

/** Days are named in English or in one of the `locales`. */
export function readDueDate(typed: string, today: number, locales: readonly string[]): DueReading {
  const text = tidy(typed);
  if (YEAR_LAST_OR_MISSING.test(text)) return { ok: false, fault: 'ambiguous' };
  const day = YEAR_FIRST.test(text) ? dayOfDate(text) : dayNamed(text, dayNames(today, locales));
  if (day === undefined) return { ok: false, fault: YEAR_FIRST.test(text) ? 'noSuchDate' : 'unreadable' };
  if (day < today) return { ok: false, fault: 'past' };
  return day > today + MOST_DAYS_AHEAD ? { ok: false, fault: 'tooFar' } : { ok: true, day };
}

/** The days that half-typed text may be leading to, soonest first. */
export function suggestDueDays(typed: string, today: number, locales: readonly string[], limit: number): number[] {
  const text = tidy(typed);
  const exact = readDueDate(text, today, locales);
  // A date may still be growing, as 2027-01-1 into 2027-01-15.
  const isDate = /^\d/.test(text);
  const ahead = Array.from({ length: isDate ? MOST_DAYS_AHEAD + 1 : DAYS_SUGGESTED }, (_, days) => today + days);
  const names = isDate ? [] : dayNames(today, locales);
  const fitting = ahead.filter((day) => isoDate(day).startsWith(text) || leadsTo(text, day, names));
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
