import { z } from 'zod';
import type { HomeworkQuestion } from '../../game/homework/homework.ts';
import { defineCodec } from '../codec.ts';
import { anyQuestionSchema } from '../questions/codec.ts';

export const openQuestionCodec = defineCodec<HomeworkQuestion>(
  'homework question',
  z.object({
    question: anyQuestionSchema,
    choices: z.array(z.string()).nullable(),
    hinted: z.boolean(),
    recent: z.array(z.string()),
  }),
);

export const restartRemnantCodec = defineCodec(
  'wait to start homework again',
  z.object({ homeworkId: z.string(), allowedAt: z.number() }),
);
