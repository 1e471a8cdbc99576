import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { DAY, weekOf } from '../../src/game/time.ts';

test('a week starts on Monday at 00:00 UTC', () => {
  const monday = Date.parse('2026-03-02T00:00:00Z');
  expect([monday - 1, monday].map(weekOf)).toEqual([monday - 7 * DAY, monday]);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: Date.parse('2100-01-01') }), (time) => {
      expect(new Date(weekOf(time)).toUTCString()).toMatch(/^Mon, .* 00:00:00 GMT$/);
      expect(Math.floor((time - weekOf(time)) / (7 * DAY))).toBe(0);
    }),
    { seed: 1 },
  );
});
