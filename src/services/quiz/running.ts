import { advance, end, endingAfterRound, halfTime } from '../../game/quiz/quiz.ts';
import { MINUTE } from '../../game/time.ts';
import { findCharacter } from '../../store/character/characters.ts';
import { anyoneElsePlayed, anyoneYetToReturn } from '../../store/quiz/players.ts';
import type { QuizRecord } from '../../store/quiz/quizzes.ts';
import { findRivals } from '../../store/quiz/rivals.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context, GameStep } from '../context.ts';
import { isStarter, isStarterOrModerator, type Presser } from '../presser.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { anyoneAwaited } from './attendance.ts';
import { advanceQuiz, commitQuiz, loadQuiz, type QuizGame, refuseWith } from './commit.ts';

/** Those who played a quiz that ended this shortly before another began are expected in its first round. */
export const SAME_GATHERING_MS = 2 * MINUTE;

export function skipCountdown(context: Context, actor: Presser, id: string): Promise<QuizGame | Refusal> {
  return onRunningQuiz(context, actor, id, async (unit, record) => {
    if (record.quiz.phase !== 'countdown') return { refused: 'quizStarted' };
    return (await isStarter(unit, actor, record))
      ? advanceQuiz(unit, record, context.clock.now())
      : { refused: 'onlyStarter' };
  });
}

export function closeRound(context: Context, actor: Presser, round: GameStep): Promise<QuizGame | Refusal> {
  return onRunningQuiz(context, actor, round.gameId, async (unit, record) => {
    const { id, quiz } = record;
    if (quiz.phase !== 'asking' || quiz.round !== round.step) return refuseWith('roundClosed', record);
    if (!(await isStarter(unit, actor, record))) return { refused: 'onlyStarter' };
    const ownId = (await findCharacter(unit, actor.guildId, actor.userId))?.id ?? '';
    const awaited =
      anyoneAwaited(await findRivals(unit, id, ownId), quiz) ||
      (quiz.round === 1 && (await anyoneYetToReturn(unit, record, record.createdAt - SAME_GATHERING_MS, ownId)));
    if (awaited) return { refused: 'stillAnswering', closesAt: quiz.deadline };
    if (actor.at < halfTime(quiz) && (await anyoneElsePlayed(unit, id, ownId))) {
      return { refused: 'nextTooEarly', allowedAt: halfTime(quiz) };
    }
    const now = context.clock.now();
    return commitQuiz(unit, record, advance(quiz, true, now), now);
  });
}

export function stopQuiz(context: Context, actor: Presser, id: string): Promise<QuizGame | Refusal> {
  return onRunningQuiz(context, actor, id, async (unit, record) => {
    if (!(await isStarterOrModerator(unit, actor, record))) return { refused: 'onlyStarterOrModerator' };
    const { quiz } = record;
    const overAnyway = quiz.phase === 'reveal' ? endingAfterRound(quiz) : null;
    return commitQuiz(unit, record, end(quiz, overAnyway ?? 'stopped'), context.clock.now());
  });
}

function onRunningQuiz(
  context: Context,
  actor: Presser,
  id: string,
  act: (unit: Unit, record: QuizRecord) => Promise<QuizGame | Refusal>,
): Promise<QuizGame | Refusal> {
  return context.store.run<QuizGame | Refusal>(async (unit) => {
    const record = await loadQuiz(unit, actor, id);
    if (isRefusal(record)) return record;
    return record.endedAt === null ? act(unit, record) : { refused: 'quizOver' };
  });
}
