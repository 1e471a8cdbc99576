import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dayOf, startOfDay, UTC, withZone } from '../../../src/game/calendar.ts';
import { coversToday } from '../../../src/game/daily/daily.ts';
import { afterDaily, bonusFor, liveStreak } from '../../../src/game/daily/streak.ts';
import { MINUTE } from '../../../src/game/time.ts';

const ZONES = ['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'America/New_York', 'Asia/Kolkata'];

test('the bonus rises from 25 to 50 by the sixth day', () => {
  expect([1, 2, 6, 7, 400].map(bonusFor)).toEqual([25, 30, 50, 50, 50]);
});

test('whoever plays each day keeps their streak through any changes of zone, and is paid once a day', () => {
  const step = fc.record({ zone: fc.option(fc.constantFrom(...ZONES), { freq: 2 }), minutes: fc.nat(1500) });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      let [calendar, now] = [UTC, Date.UTC(2026, 9, 28)];
      let player = { dayStreak: 0, streakDay: 0, bestDayStreak: 0, xp: 0 };
      const paidDays = [];
      for (const { zone, minutes } of steps) {
        if (zone) calendar = withZone(calendar, zone, now);
        const day = dayOf(calendar, now);
        if (!coversToday(player.streakDay, day)) {
          player = afterDaily(player, { day, streak: liveStreak(player, calendar, now) + 1 });
          paidDays.push(day);
        }
        now = Math.min(now + minutes * MINUTE, startOfDay(calendar, day + 2) - 1);
      }
      expect(player.dayStreak).toBe(paidDays.length);
      expect(new Set(paidDays).size).toBe(paidDays.length);
    }),
    { seed: 1 },
  );
});
