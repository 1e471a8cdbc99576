import { end, openQuiz } from '../../game/quiz/quiz.ts';
import { Random } from '../../game/random.ts';
import { dueColumn } from '../game-row.ts';
import type { Unit } from '../unit.ts';
import { quizCodec } from './codec.ts';

/** The quiz reads as called off, with its players' totals. A running one frees its channel, and comes due so that they are told. */
export async function dropQuizState(unit: Unit, id: string, now: number): Promise<void> {
  const { tables } = unit;
  const { _max } = await tables.quizPlayer.aggregate({ where: { quizId: id }, _max: { lastRound: true } });
  const round = Math.max(1, _max.lastRound ?? 0);
  const settings = {
    rounds: round,
    seconds: 1,
    topic: 'mixed',
    difficulty: 'easy',
    table: null,
    answers: 'typed',
  } as const;
  const blank = openQuiz(settings, Random.fromSeed(0).state, 1, now);
  const state = quizCodec.encode(end({ ...blank, round }, 'cancelled'));
  const ended = { occupiedChannel: null, endedAt: new Date(now), dueAt: dueColumn(unit, now) };
  await tables.quiz.updateMany({ where: { id, endedAt: null }, data: ended });
  await tables.quiz.updateMany({ where: { id }, data: { state, version: { increment: 1 } } });
}
