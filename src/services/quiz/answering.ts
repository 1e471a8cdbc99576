import { quizDeed } from '../../game/badges/deeds.ts';
import { type Asking, elapsedMs, lastCall } from '../../game/quiz/quiz.ts';
import { addAnswer, type Tally } from '../../game/quiz/standings.ts';
import type { Team } from '../../game/quiz/teams.ts';
import type { AnswerRecord } from '../../store/questions/answers.ts';
import { findRoundAnswer } from '../../store/quiz/answers.ts';
import { saveEntry } from '../../store/quiz/players.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context, GameStep } from '../context.ts';
import { recordAnswer, type Verdict } from '../questions/answers.ts';
import { judgeResponse, type QuestionResponse } from '../questions/judging.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { anyoneAwaited, anyoneScoredBefore, asEntrant, attend, type Entrant } from './attendance.ts';
import { commitQuiz, type QuizGame, refuseWith } from './commit.ts';
import { teamFor } from './teams.ts';

export interface QuizVerdict {
  kind: 'verdict';
  round: GameStep;
  quiz: Asking;
  verdict: Verdict;
  tally: Tally;
  team: Team | null;
  /** The quiz, if this answer began the round's last call. */
  hurried: QuizGame | null;
}

export function showRound(context: Context, actor: Actor, round: GameStep): Promise<Asking | Refusal> {
  return asEntrant(context, actor, round.gameId, async (unit, entrant) => {
    await attend(unit, entrant, round.step);
    return checkTry(entrant, round.step, actor.at);
  });
}

export function answerRoundControl(
  context: Context,
  actor: Actor,
  round: GameStep,
  response: QuestionResponse,
): Promise<QuizVerdict | Refusal> {
  return asEntrant(context, actor, round.gameId, (unit, entrant) =>
    answerRound(unit, actor, entrant, round.step, response),
  );
}

export async function answerRound(
  unit: Unit,
  actor: Actor,
  entrant: Entrant,
  step: number,
  response: QuestionResponse,
): Promise<QuizVerdict | Refusal> {
  const { record, character, entry, rivals } = entrant;
  const round = { gameId: record.id, step };
  const stillTrying = (refusal: Refusal): Promise<Refusal> => attend(unit, entrant, step).then(() => refusal);
  const quiz = checkTry(entrant, step, actor.at);
  if (isRefusal(quiz)) return stillTrying(quiz);
  const attempt = judgeResponse(quiz, response, { source: 'quiz', question: round, locale: actor.locale });
  if (isRefusal(attempt)) return stillTrying(attempt);

  const verdict = await recordAnswer(unit, character, {
    ...round,
    source: 'quiz',
    question: quiz.question,
    given: attempt.given,
    correct: attempt.correct,
    elapsedMs: elapsedMs(quiz, actor.at),
    answeredAt: actor.at,
    chosen: quiz.choices !== null,
    deed: quizDeed(entry.score + 1, quiz.settings.rounds),
    // Only earlier rounds count, so that it does not matter who answers first.
    severalPlayers: attempt.correct && anyoneScoredBefore(rivals, step),
  });
  const tally = addAnswer(entry, { round: step, correct: verdict.correct, ms: verdict.elapsedMs, xp: verdict.xp });
  const team = await teamFor(unit, entrant);
  await saveEntry(unit, record.id, character.id, { ...tally, id: entry.id, seenRound: step, team });

  const called = record.interrupted ? null : lastCall(quiz, actor.at);
  const allIn = called && !anyoneAwaited(rivals, quiz);
  const hurried = allIn ? await commitQuiz(unit, record, called, actor.at) : null;
  return { kind: 'verdict', round, quiz, verdict, tally, team, hurried };
}

/** The member's own answer to a round, once nobody can answer it any more. */
export function explainRound(context: Context, actor: Actor, round: GameStep): Promise<AnswerRecord | Refusal> {
  return asEntrant<AnswerRecord>(context, actor, round.gameId, async (unit, { record: { id, quiz }, character }) => {
    if (quiz.phase === 'asking' && quiz.round === round.step) return { refused: 'notRevealed' };
    return (await findRoundAnswer(unit, character.id, id, round.step)) ?? { refused: 'nothingToExplain' };
  });
}

/** The round, if it is open and the member still has their try. */
export function checkTry({ record, entry }: Entrant, round: number, at: number): Asking | Refusal {
  const { quiz } = record;
  if (quiz.phase !== 'asking' || quiz.round !== round || (at > quiz.deadline && !record.interrupted)) {
    return refuseWith('roundClosed', record);
  }
  return entry.lastRound === round ? { refused: 'alreadyAnswered' } : quiz;
}
