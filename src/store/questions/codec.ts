import { z } from 'zod';
import { SIGNS } from '../../game/questions/expression.ts';
import type { AnyQuestion, QuestionFromList } from '../../game/questions/from-list.ts';
import { METHOD_IDS } from '../../game/questions/methods/index.ts';
import { comfortLevel, type Skill } from '../../game/questions/skill.ts';
import type { Question } from '../../game/questions/types.ts';
import { ANSWER_FORMS, CHAIN_METHODS, TOPICS } from '../../game/questions/types.ts';
import { defineCodec } from '../codec.ts';

const methodSchema = z.discriminatedUnion('id', [
  z.object({ id: z.enum(METHOD_IDS), numbers: z.array(z.number()) }),
  z.object({ id: z.enum(CHAIN_METHODS), expression: z.array(z.union([z.int(), z.enum(SIGNS)])) }),
  z.object({ id: z.literal('written'), steps: z.array(z.string()) }),
]);

/** The games' codecs hold it too: a change here needs an upgrade in each that uses it or `anyQuestionSchema`. */
export const questionSchema: z.ZodType<Question> = z.object({
  topic: z.enum(TOPICS),
  level: z.int().min(1),
  text: z.string(),
  form: z.enum(ANSWER_FORMS),
  answer: z.string(),
  rounded: z.boolean(),
  method: methodSchema,
});

export const questionFromListSchema: z.ZodType<QuestionFromList> = z.object({
  topic: z.literal('list'),
  list: z.string(),
  text: z.string(),
  explanation: z.string().optional(),
  answers: z.array(z.object({ text: z.string(), value: z.string().optional() })).min(1),
  wrong: z.array(z.string()).nullable(),
});

export const anyQuestionSchema: z.ZodType<AnyQuestion> = z.union([questionSchema, questionFromListSchema]);

export interface Format1Question {
  answer: number;
  steps: string[];
}

function upgradeQuestion({ answer, steps, ...asked }: Format1Question): object {
  return { ...asked, form: 'whole', answer: answer.toString(), method: { id: 'written', steps } };
}

/** For a shape that holds a question, or may. */
export function withQuestionUpgraded(holder: { question?: Format1Question | null }): object {
  return { ...holder, question: holder.question && upgradeQuestion(holder.question) };
}

export const questionCodec = defineCodec<AnyQuestion>('question', anyQuestionSchema, [upgradeQuestion]);

export const missedQuestionCodec = defineCodec<Question>('question', questionSchema, [upgradeQuestion]);

export const skillCodec = defineCodec<Skill & { proven: number }>(
  'skill',
  z.object({
    rating: z.number(),
    uncertainty: z.number().positive(),
    streak: z.int().min(0),
    proven: z.number().min(1),
  }),
  [(skill: Skill): object => ({ ...skill, proven: comfortLevel(skill) })],
);
