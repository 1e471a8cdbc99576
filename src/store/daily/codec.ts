import { z } from 'zod';
import { type Daily, SUMS_IN_A_DAILY } from '../../game/daily/daily.ts';
import { defineCodec } from '../codec.ts';
import { questionSchema } from '../questions/codec.ts';

export const dailyCodec = defineCodec<Daily>(
  'daily',
  z.object({
    day: z.int(),
    questions: z.array(questionSchema).length(SUMS_IN_A_DAILY),
    marks: z.array(z.object({ given: z.string(), correct: z.boolean(), elapsedMs: z.number() })).max(SUMS_IN_A_DAILY),
    openedAt: z.number().nullable(),
    streak: z.int().min(1),
    xp: z.int().min(0),
    shared: z.boolean(),
  }),
);

export const dailyRemnantCodec = defineCodec('day of a daily', z.object({ day: z.int() }));
