import { z } from 'zod';
import { LIST_LIMITS } from '../../game/lists/limits.ts';
import type { ListQuestion } from '../../game/lists/types.ts';
import { defineCodec } from '../codec.ts';

const text = z.string().min(1);
const asked = { text, explanation: text.optional() };
const exactValue = z.string().regex(/^-?\d+(\/[1-9]\d*)?$/);

const listQuestionSchema: z.ZodType<ListQuestion> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('typed'),
    ...asked,
    answers: z.array(z.object({ text, value: exactValue.optional() })).min(1),
  }),
  z.object({
    kind: z.literal('choice'),
    ...asked,
    choices: z
      .array(z.object({ text, right: z.boolean() }))
      .min(2)
      .max(LIST_LIMITS.choices)
      .refine((choices) => choices.some(({ right }) => right)),
  }),
]);

export const listQuestionCodec = defineCodec<ListQuestion>('list question', listQuestionSchema);
