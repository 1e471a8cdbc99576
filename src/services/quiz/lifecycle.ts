import { end } from '../../game/quiz/quiz.ts';
import { findQuiz, findUnfinishedQuizzes, type QuizGame, type QuizRecord } from '../../store/quiz/quizzes.ts';
import { findRivals } from '../../store/quiz/rivals.ts';
import type { Lifecycle } from '../lifecycle.ts';
import { anyoneAwaited } from './attendance.ts';
import { advanceQuiz, commitQuiz, restartQuizClock, withStandings } from './commit.ts';

export const quizLifecycle: Lifecycle<QuizGame, QuizRecord> = {
  load: findQuiz,
  findUnfinished: findUnfinishedQuizzes,
  toShown: withStandings,
  async wake(unit, record, now) {
    if (record.interrupted) return { game: await restartQuizClock(unit, record, now) };
    const { quiz } = record;
    if (quiz.phase === 'asking' && now < quiz.deadline && anyoneAwaited(await findRivals(unit, record.id), quiz)) {
      // Someone turned up during the last call.
      return { game: await commitQuiz(unit, record, { ...quiz, lastCallAt: null }, now) };
    }
    const spentMessageId = quiz.phase === 'countdown' ? record.messageId : null;
    return { game: await advanceQuiz(unit, record, now), spentMessageId };
  },
  restartClock: restartQuizClock,
  abandon: (unit, record, now) => commitQuiz(unit, record, end(record.quiz, 'cancelled'), now),
  pageOf: ({ quiz }) => quiz.page,
};
