import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isoDate, MOST_DAYS_AHEAD, readDueDate, suggestDueDays } from '../../../src/game/homework/due-date.ts';
import { DAY } from '../../../src/game/time.ts';

/** A Friday. */
const TODAY = Date.UTC(2026, 11, 25) / DAY;

function read(typed: string, ...locales: string[]) {
  const reading = readDueDate(typed, TODAY, locales);
  return reading.ok ? isoDate(reading.day) : reading.fault;
}

describe('a due date', () => {
  test.each([
    ['2027-01-15', '2027-01-15'],
    [' 2027/1/5 ', '2027-01-05'],
    ['2027–01–15', '2027-01-15'],
    ['2027-01-15 · Friday, in 21 days, until midnight in UTC', '2027-01-15'],
    ['Today', '2026-12-25'],
    ['TOMORROW', '2026-12-26'],
    ['monday', '2026-12-28'],
    ['thurs', '2026-12-31'],
    ['friday', '2027-01-01'],
    ['03/04', 'ambiguous'],
    ['3.4.', 'ambiguous'],
    ['03-04-27', 'ambiguous'],
    ['03/04/2027', 'ambiguous'],
    ['2027-02-29', 'noSuchDate'],
    ['2027-15-01', 'noSuchDate'],
    ['2026-12-24', 'past'],
    ['2072-01-15', 'tooFar'],
    ['2027-01-15 16:00', 'unreadable'],
    ['t', 'unreadable'],
    ['next week', 'unreadable'],
    ['', 'unreadable'],
  ])('%j is %s', (typed, meant) => expect(read(typed)).toBe(meant));

  test.each([
    ['de', 'Morgen', '2026-12-26'],
    ['de', 'Montag', '2026-12-28'],
    ['de', 'tomorrow', '2026-12-26'],
    ['es-419', 'manana', '2026-12-26'],
    ['es-ES', 'miércoles', '2026-12-30'],
    ['fr', "aujourd'hui", '2026-12-25'],
    ['fr', 'jeu.', '2026-12-31'],
    ['pt-BR', 'segunda', '2026-12-28'],
    ['pt-BR', 'terca feira', '2026-12-29'],
    ['tr', 'pazar', '2026-12-27'],
    ['tr', 'paz', 'unreadable'],
    ['en-US', 'morgen', 'unreadable'],
  ])('in %s, %j is %s', (locale, typed, meant) => expect(read(typed, locale)).toBe(meant));

  test('by weekday is that weekday, one to seven days on, from any day', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 40_000 }), fc.integer({ min: 1, max: 7 }), (today, ahead) => {
        const name = new Date((today + ahead) * DAY).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
        expect(readDueDate(name, today, [])).toEqual({ ok: true, day: today + ahead });
      }),
      { seed: 1 },
    );
  });
});

describe('suggestions', () => {
  test.each([
    ['', ['2026-12-25', '2026-12-26', '2026-12-27']],
    ['to', ['2026-12-25', '2026-12-26']],
    ['fri', ['2027-01-01', '2027-01-08']],
    ['mo', ['2026-12-26', '2026-12-28', '2027-01-04']],
    ['2027-03', ['2027-03-01', '2027-03-02', '2027-03-03']],
    ['2027-01-1', ['2027-01-01', '2027-01-10', '2027-01-11']],
    ['03/04', []],
  ])('for %j are %j', (typed, dates) => expect(suggestDueDays(typed, TODAY, ['de'], 3).map(isoDate)).toEqual(dates));

  test('are always days that would be taken', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.stringMatching(/^202[678]-?[01]?\d?-?\d?$/)), (typed) => {
        const days = suggestDueDays(typed, TODAY, [], MOST_DAYS_AHEAD + 5);
        expect(days.map((day) => read(isoDate(day)))).toEqual(days.map(isoDate));
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
