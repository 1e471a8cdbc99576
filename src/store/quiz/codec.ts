import { z } from 'zod';
import { ANSWER_MODES } from '../../game/practice/session.ts';
import { MAX_TABLE, MIN_TABLE } from '../../game/questions/topics/tables.ts';
import { QUIZ_DIFFICULTIES, TOPICS } from '../../game/questions/types.ts';
import type { Quiz } from '../../game/quiz/quiz.ts';
import { QUIZ_ENDINGS } from '../../game/quiz/quiz.ts';
import { TEAM_COUNT } from '../../game/quiz/teams.ts';
import { defineCodec, randomStateSchema } from '../codec.ts';
import { anyQuestionSchema, questionFromListSchema, withQuestionUpgraded } from '../questions/codec.ts';

const progress = z.object({
  settings: z.object({
    rounds: z.int().min(1),
    seconds: z.int().min(1),
    topic: z.enum(TOPICS),
    difficulty: z.enum(QUIZ_DIFFICULTIES),
    table: z.object({ number: z.int().min(MIN_TABLE).max(MAX_TABLE), whole: z.boolean() }).nullable(),
    answers: z.enum(ANSWER_MODES),
    list: z.object({ name: z.string(), size: z.int().min(1) }).optional(),
    teams: z.int().min(TEAM_COUNT.min).max(TEAM_COUNT.max).optional(),
  }),
  random: randomStateSchema,
  round: z.int().min(0),
  page: z.int().min(0),
  deadline: z.number(),
  silentRounds: z.int().min(0),
  asked: z.array(z.string()),
  upcoming: z.array(questionFromListSchema).optional(),
  scheduled: z.object({ roleId: z.string().nullable() }).optional(),
  teamRounds: z.array(z.array(z.object({ members: z.int().min(0), right: z.int().min(0) }))).optional(),
});

function toFormat2(quiz: Parameters<typeof withQuestionUpgraded>[0] & { settings: object }): object {
  const settings = { ...quiz.settings, table: null, answers: 'typed' };
  return { ...withQuestionUpgraded(quiz), settings, choices: null, lastCallAt: null };
}

export const quizCodec = defineCodec<Quiz>(
  'quiz',
  z.discriminatedUnion('phase', [
    progress.extend({ phase: z.literal('countdown') }),
    progress.extend({
      phase: z.literal('asking'),
      question: anyQuestionSchema,
      choices: z.array(z.string()).nullable(),
      openedAt: z.number(),
      lastCallAt: z.number().nullable(),
    }),
    progress.extend({ phase: z.literal('reveal'), question: anyQuestionSchema }),
    progress.extend({
      phase: z.literal('ended'),
      ending: z.enum(QUIZ_ENDINGS),
      question: anyQuestionSchema.nullable(),
    }),
  ]),
  [toFormat2],
);

export const entryRemnantCodec = defineCodec('quiz entry', z.object({ entryId: z.string() }));
