import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  dayOf,
  endOfWeek,
  localTime,
  oldestStreakDay,
  startOfDay,
  UTC,
  weekOf,
  withZone,
} from '../../src/game/calendar.ts';
import { DAY, HOUR } from '../../src/game/time.ts';

const ZONES = [
  'UTC',
  'Europe/Berlin',
  'America/New_York',
  'America/Santiago',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
];
const zone = fc.constantFrom(...ZONES);
const moment = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2028, 0) });
const at = (text) => Date.parse(text);
const dayNamed = (date) => at(date) / DAY;
const inZone = (name) => ({ zone: name, change: null });

test('a day is the date that the zone’s clocks show, and starts with its first moment', () => {
  const dates = Object.fromEntries(ZONES.map((timeZone) => [timeZone, new Intl.DateTimeFormat('sv', { timeZone })]));
  fc.assert(
    fc.property(zone, moment, (name, time) => {
      const calendar = inZone(name);
      const day = dayOf(calendar, time);
      const start = startOfDay(calendar, day);
      expect(day).toBe(dayNamed(dates[name].format(time)));
      expect([dayOf(calendar, start - 1), dayOf(calendar, start)]).toEqual([day - 1, day]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a week runs from the zone’s Monday, and keeps the key that it has in UTC', () => {
  const monday = at('2026-03-02');
  expect([monday - 1, monday].map((time) => weekOf(UTC, time))).toEqual([monday - 7 * DAY, monday]);
  const newYork = inZone('America/New_York');
  expect([monday + 5 * HOUR - 1, monday + 5 * HOUR].map((time) => weekOf(newYork, time))).toEqual([
    monday - 7 * DAY,
    monday,
  ]);
  // The clocks go forward in that week.
  expect(endOfWeek(newYork, monday)).toBe(at('2026-03-09T04:00Z'));
});

test('a time that the clocks skip moves on, and one that they repeat is the first', () => {
  expect(localTime('Europe/Berlin', dayNamed('2026-03-29'), 150)).toBe(at('2026-03-29T01:30Z'));
  expect(localTime('Europe/Berlin', dayNamed('2026-10-25'), 150)).toBe(at('2026-10-25T00:30Z'));
});

test('however the zone is changed, no day comes twice and no streak breaks at the change', () => {
  const changes = fc.array(fc.record({ zone, after: fc.integer({ min: 0, max: 40 * HOUR }) }), { maxLength: 6 });
  fc.assert(
    fc.property(moment, changes, (start, steps) => {
      let [calendar, now] = [UTC, start];
      for (const step of steps) {
        const earlier = dayOf(calendar, now);
        now += step.after;
        const [today, oldest] = [dayOf(calendar, now), oldestStreakDay(calendar, now)];
        calendar = withZone(calendar, step.zone, now);
        const newToday = dayOf(calendar, now);
        expect(today).toBeGreaterThanOrEqual(earlier);
        expect(newToday).toBeGreaterThanOrEqual(today);
        expect(startOfDay(calendar, newToday)).toBeLessThanOrEqual(now);
        expect(oldestStreakDay(calendar, now)).toBeLessThanOrEqual(oldest);
      }
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('a day cut short by a change may be missed, but not the whole day after it', () => {
  // It is morning in New York, and ten minutes to midnight in Tokyo.
  const changedAt = at('2026-06-10T14:50Z');
  const calendar = withZone(inZone('America/New_York'), 'Asia/Tokyo', changedAt);
  expect(oldestStreakDay(calendar, changedAt + HOUR)).toBe(dayNamed('2026-06-09'));
  expect(oldestStreakDay(calendar, changedAt + HOUR + DAY)).toBe(dayNamed('2026-06-11'));
});
