import { z } from 'zod';
import { knownBadges } from '../../game/badges/award.ts';
import type { Sprint } from '../../game/sprint/sprint.ts';
import { defineCodec, randomStateSchema } from '../codec.ts';
import { questionSchema } from '../questions/codec.ts';

const count = z.int().min(0);

export const sprintCodec = defineCodec<Sprint>(
  'sprint',
  z.object({
    table: z.int().nullable(),
    random: randomStateSchema,
    startedAt: z.number(),
    stopped: z.boolean(),
    form: z.int().min(1),
    questions: z.array(questionSchema),
    askedAt: z.number(),
    draft: z.array(z.string()),
    right: count,
    wrong: count,
    blank: count,
    xp: count,
    misses: z.array(z.object({ question: questionSchema, given: z.string().nullable() })),
    bestBefore: count,
    badges: z.array(z.string()).default([]).transform(knownBadges),
  }),
);
