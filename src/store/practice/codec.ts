import { z } from 'zod';
import { ANSWER_MODES, type PracticeSession } from '../../game/practice/session.ts';
import { FACTS, MAX_TABLE, MIN_TABLE } from '../../game/questions/topics/tables.ts';
import { DIFFICULTIES, TOPICS } from '../../game/questions/types.ts';
import { defineCodec } from '../codec.ts';
import { anyQuestionSchema, questionFromListSchema, withQuestionUpgraded } from '../questions/codec.ts';

const ADDED_IN_FORMAT_2 = {
  table: null,
  difficulty: null,
  answers: 'typed',
  choices: null,
  hinted: false,
  weeklyPoints: 0,
};

const handSchema = z.object({
  listId: z.string(),
  walk: z.object({ size: z.int().min(1), stride: z.int().min(1), position: z.int().min(0) }).nullable(),
  waiting: z.array(z.object({ question: questionFromListSchema, timesMissed: z.int().min(0) })),
});

export const sessionCodec = defineCodec<Omit<PracticeSession, 'id'>>(
  'practice session',
  z
    .object({
      topic: z.enum(TOPICS),
      table: z.int().min(MIN_TABLE).max(MAX_TABLE).nullable(),
      difficulty: z.enum(DIFFICULTIES).nullable(),
      answers: z.enum(ANSWER_MODES),
      list: z.string().optional(),
      hand: handSchema.optional(),
      step: z.int().min(1),
      question: anyQuestionSchema,
      timesMissed: z.int().min(0),
      choices: z.array(z.string()).nullable(),
      hinted: z.boolean(),
      askedAt: z.number(),
      correct: z.int().min(0),
      xp: z.int().min(0),
      weeklyPoints: z.int().min(0),
      totalMs: z.number(),
      startingLevel: z.number(),
    })
    .refine(({ question, hand }) => question.topic !== 'list' || hand !== undefined, { path: ['hand'] }),
  [(older) => ({ ...ADDED_IN_FORMAT_2, ...withQuestionUpgraded(older) })],
);

/** One text rather than a list, since the character's row is read and written on every action. */
export const masteryCodec = defineCodec<{ answers: string }>(
  'mastery of the tables',
  z.object({ answers: z.string().regex(new RegExp(`^[+-]*(,[+-]*){${FACTS.length - 1}}$`)) }),
);
