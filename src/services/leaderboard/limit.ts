import { z } from 'zod';
import { dayOf, startOfDay } from '../../game/calendar.ts';
import { type DayPoints, pointsToday } from '../../game/practice/weekly-points.ts';
import { defineCodec } from '../../store/codec.ts';
import { calendarOf } from '../../store/guilds.ts';
import type { Limit } from '../privacy/limit.ts';

export const dailyCapLimit: Limit<DayPoints> = {
  name: 'weeklyPointsToday',
  codec: defineCodec('count of a day’s points', z.object({ pointsDay: z.int(), dayPoints: z.int().min(0) })),
  async leave(unit, character, now) {
    const { pointsDay, dayPoints } = character;
    const calendar = await calendarOf(unit, character.guildId);
    if (pointsToday(character, dayOf(calendar, now)) === 0) return [];
    return [{ value: { pointsDay, dayPoints }, until: startOfDay(calendar, pointsDay + 1) }];
  },
  restore: (character, points) => ({ ...character, ...points }),
};
