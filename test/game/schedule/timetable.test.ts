import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readTimeOfDay, writeTimeOfDay } from '../../../src/game/schedule/time-of-day.ts';
import { nextRun, SCHEDULE_DAYS } from '../../../src/game/schedule/timetable.ts';
import { DAY } from '../../../src/game/time.ts';

test.each([
  [
    '16:00',
    [
      '16:00',
      '16.00',
      '4pm',
      '4 PM',
      '4 p.m.',
      '4:00pm',
      ' 16 : 00 ',
      '1600',
      '16h',
      '16h00',
      '16 Uhr',
      '16',
      '１６：００',
    ],
  ],
  ['04:30', ['4:30', '04.30', '4.30am', '0430']],
  ['00:00', ['12am', '0:00', '0']],
  ['12:05', ['12:05pm', '12.05']],
])('%s can be written in several ways', (time, spellings) => {
  expect(spellings.map((typed) => writeTimeOfDay(readTimeOfDay(typed)))).toEqual(spellings.map(() => time));
});

test('what could be two times, or none, is refused', () => {
  const typed = [
    '',
    '4',
    '12',
    '24:00',
    '16:60',
    '16.5',
    '13pm',
    '0am',
    '1 6',
    '16:00 CET',
    '-1:00',
    'noon',
    '16:00:00',
  ];
  expect(typed.filter((text) => readTimeOfDay(text) !== null)).toEqual([]);
});

const zones = fc.constantFrom(
  'UTC',
  'Europe/Berlin',
  'America/Nuuk',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
);
const repeats = fc.record({ day: fc.constantFrom(...SCHEDULE_DAYS), minutes: fc.nat(1439) });
const times = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2028, 0) });

test('the next run is within a week, on the right weekday, at the time that the clocks show', () => {
  fc.assert(
    fc.property(repeats, zones, times, (repeat, zone, now) => {
      const { at } = nextRun(repeat, zone, now, null);
      expect(at).toBeGreaterThan(now);
      expect(at).toBeLessThan(now + 7.1 * DAY);
      const read = (options) => new Date(at).toLocaleString('en-GB', { timeZone: zone, ...options }).toLowerCase();
      const named = { daily: /day/, weekdays: /^(mon|tue|wed|thu|fri)/ }[repeat.day] ?? repeat.day;
      expect(read({ weekday: 'long' })).toMatch(named);
      expect(read({ timeStyle: 'short' })).toBe(writeTimeOfDay(repeat.minutes));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('no change of zone brings a date’s run back', () => {
  fc.assert(
    fc.property(repeats, zones, zones, times, (repeat, from, to, now) => {
      const last = nextRun(repeat, from, now, null);
      expect(nextRun(repeat, to, last.at, last.date).date).toBeGreaterThan(last.date);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a time that the clocks skip just before midnight runs once, on the next date', () => {
  const repeat = { day: 'saturday', minutes: 23 * 60 + 30 } as const;
  const run = nextRun(repeat, 'America/Nuuk', Date.parse('2026-03-29T01:10Z'), null);
  expect(new Date(run.at).toISOString()).toBe('2026-03-29T01:30:00.000Z');
  expect(nextRun(repeat, 'America/Nuuk', run.at, run.date).date).toBe(run.date + 7);
});
