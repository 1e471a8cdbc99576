import { weekdayOf } from '../calendar.ts';
import { DAY } from '../time.ts';

const SHORTEST_ABBREVIATION = 3;
const WEEK = 7;

/** A word that a teacher may type for a day, which is its date as days since 1970. */
export interface DayName {
  word: string;
  day: number;
  isWeekday: boolean;
}

/**
 * Today, tomorrow and the weekdays, in English and in these locales. A weekday is the next one to come: "friday" on
 * a Friday gives the class a week, not a few hours.
 */
export function dayNames(today: number, locales: readonly string[]): DayName[] {
  return [...new Set(['en', ...locales])].flatMap((locale) => {
    const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
    const weekday = new Intl.DateTimeFormat(locale, { weekday: 'long', timeZone: 'UTC' });
    const week = Array.from({ length: WEEK }, (_, days) => today + days + 1);
    return [
      ...[0, 1].map((days) => ({ word: bare(relative.format(days, 'day')), day: today + days, isWeekday: false })),
      ...week.map((day) => ({ word: bare(weekday.format(day * DAY)), day, isWeekday: true })),
    ];
  });
}

/** The day that a whole word names, or the only weekday that it begins. */
export function dayNamed(typed: string, names: DayName[]): number | undefined {
  const text = bare(typed);
  const whole = names.filter(({ word }) => word === text);
  const begun = names.filter(
    ({ word, isWeekday }) => isWeekday && text.length >= SHORTEST_ABBREVIATION && word.startsWith(text),
  );
  const days = new Set((whole.length > 0 ? whole : begun).map(({ day }) => day));
  return days.size === 1 ? [...days][0] : undefined;
}

/** Whether half-typed text may be leading to a name of this day. A weekday also leads to those of later weeks. */
export function leadsTo(typed: string, day: number, names: DayName[]): boolean {
  const text = bare(typed);
  const isOf = (name: DayName): boolean =>
    name.isWeekday ? day >= name.day && weekdayOf(day) === weekdayOf(name.day) : day === name.day;
  return text !== '' && names.some((name) => isOf(name) && name.word.startsWith(text));
}

/** Without the accents, apostrophes and hyphens that are a chore to type on a phone. */
function bare(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{P}\s]/gu, '');
}
