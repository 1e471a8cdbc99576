import { type Asking, type Quiz, revealedAt } from '../../game/quiz/quiz.ts';
import { SECOND } from '../../game/time.ts';
import { findJustEndedQuiz } from '../../store/quiz/quizzes.ts';
import type { Unit } from '../../store/unit.ts';
import type { Claim, Claimant, LooseAnswer } from '../questions/claimant.ts';
import { LATE_AFTER_END_MS, loadDesk } from '../questions/desk.ts';
import { isRefusal } from '../refusal.ts';
import { answerRound, checkTry, type QuizVerdict } from './answering.ts';
import { attend, type Entrant, loadEntrant } from './attendance.ts';

/** This far into a round, a member who missed the one before may still be typing its answer. */
export const LATE_INTO_NEXT_ROUND_MS = 6 * SECOND;

export const quizClaimant: Claimant<QuizVerdict> = {
  async claims(_context, unit, answer) {
    const { actor, quiz: running, hasEndedQuiz } = answer;
    const mayFollowAnother = hasEndedQuiz && (!running || hasJustBegun(running.quiz, actor.at));
    const ended = mayFollowAnother ? await findJustEndedQuiz(unit, actor, actor.at - LATE_AFTER_END_MS) : null;
    const claims: Claim<QuizVerdict>[] = [];
    for (const record of [ended, running]) {
      if (!record || record.quiz.round === 0) continue;
      const desk = record === running ? answer : await loadDesk(unit, actor, record.id);
      const entrant = await loadEntrant(unit, record, desk, actor.at);
      // As between two rounds, whoever answered the last one is taken to have moved on to the open one.
      const movedOn =
        record === ended && running?.quiz.phase === 'asking' && entrant.entry.lastRound === record.quiz.round;
      if (!movedOn) claims.push(...claimsOf(unit, answer, entrant));
    }
    return claims;
  },
  gone: 'roundClosed',
};

function claimsOf(unit: Unit, answer: LooseAnswer, entrant: Entrant): Claim<QuizVerdict>[] {
  const { actor, typed, previous } = answer;
  const { record, entry } = entrant;
  const { quiz } = record;
  const round = (step: number): Pick<Claim<QuizVerdict>, 'gameId' | 'step' | 'text' | 'verbatim' | 'take'> => ({
    gameId: record.id,
    step,
    text: quiz.asked[step - 1] ?? '',
    verbatim: quiz.settings.list !== undefined,
    take: () => answerRound(unit, actor, entrant, step, typed),
  });
  const closed = (step: number, closedAt: number): Claim<QuizVerdict> => {
    const why = quiz.phase === 'asking' && entry.lastRound === step ? 'alreadyAnswered' : 'roundClosed';
    return { ...round(step), open: false, closedAt, why };
  };
  const answeredAt = previous?.gameId === record.id ? previous.answeredAt : null;

  if (quiz.phase === 'reveal') return [closed(quiz.round, revealedAt(quiz))];
  if (quiz.phase !== 'asking') return [closed(quiz.round, record.endedAt ?? 0)];
  if (isRefusal(checkTry(entrant, quiz.round, actor.at))) {
    return [closed(quiz.round, entry.lastRound === quiz.round ? (answeredAt ?? quiz.openedAt) : quiz.deadline)];
  }
  const open: Claim<QuizVerdict> = {
    ...round(quiz.round),
    open: true,
    askedAt: quiz.openedAt,
    takenUpAt: answeredAt ?? (record.starterId === entrant.character.id ? record.createdAt : null),
    hold: () => attend(unit, entrant, quiz.round),
  };
  return mayBeLate(quiz, entry.lastRound, actor.at) ? [closed(quiz.round - 1, revealedAt(quiz)), open] : [open];
}

function mayBeLate(quiz: Asking, lastAnswered: number, at: number): boolean {
  return lastAnswered < quiz.round - 1 && hasJustOpened(quiz, at);
}

function hasJustBegun(quiz: Quiz, at: number): boolean {
  return quiz.phase === 'countdown' || (quiz.phase === 'asking' && quiz.round === 1 && hasJustOpened(quiz, at));
}

function hasJustOpened({ openedAt }: Asking, at: number): boolean {
  return at - openedAt < LATE_INTO_NEXT_ROUND_MS;
}
