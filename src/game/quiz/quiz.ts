import type { ANSWER_MODES } from '../practice/session.ts';
import { choicesFor } from '../questions/choices.ts';
import type { AnyQuestion, QuestionFromList } from '../questions/from-list.ts';
import { generateUnasked } from '../questions/generate.ts';
import { difficultyOf, quizLevel } from '../questions/ladder.ts';
import type { Question, QuizDifficulty, Topic } from '../questions/types.ts';
import { Random, type RandomState } from '../random.ts';
import { SECOND } from '../time.ts';
import type { TeamRound } from './teams.ts';

export const QUIZ_ROUNDS = { min: 1, max: 25, usual: 5 } as const;
export const QUIZ_SECONDS = { min: 5, max: 120, usual: 20 } as const;
export const QUIZ_STARTS_IN = { min: 0, max: 600 } as const;
export const SCHEDULED_COUNTDOWN_SECONDS = 60;
export const REVEAL_MS = 4 * SECOND;
export const LAST_CALL_MS = 5 * SECOND;
const SILENT_ROUNDS_TO_END = 2;
/** A member is waited for until they have let this many rounds go by untouched. */
const ROUNDS_OF_PATIENCE = 2;

/** The settings that a server can choose for its quizzes. */
export interface QuizDefaults {
  rounds: number;
  seconds: number;
  topic: Topic;
  difficulty: QuizDifficulty;
}

export interface QuizSettings extends QuizDefaults {
  /** One times table: the `whole` of it, or the part that suits the difficulty. */
  table: { number: number; whole: boolean } | null;
  answers: (typeof ANSWER_MODES)[number];
  /** The questions come from this list, whatever the topic, table, difficulty and answers. */
  list?: { name: string; size: number };
  /** How many teams play. */
  teams?: number;
}

/** `cancelled` is an end with no result: by an admin, or because the quiz could not be shown. */
export const QUIZ_ENDINGS = ['completed', 'silence', 'stopped', 'cancelled'] as const;
export type QuizEnding = (typeof QUIZ_ENDINGS)[number];

interface Progress {
  settings: QuizSettings;
  random: RandomState;
  /** 0 during the countdown. */
  round: number;
  /** Grows whenever the quiz moves on to a new message. */
  page: number;
  deadline: number;
  silentRounds: number;
  asked: string[];
  /** The list's questions that are still to come: the quiz's own copy. */
  upcoming?: QuestionFromList[];
  /** A schedule opened it, and its countdown pings this role. */
  scheduled?: { roleId: string | null };
  /** Each round that has been revealed, in a quiz with teams. */
  teamRounds?: TeamRound[];
}

export interface Asking extends Progress {
  phase: 'asking';
  question: AnyQuestion;
  /** The values on its buttons. Null where answers are typed. */
  choices: string[] | null;
  openedAt: number;
  /** When the round will close early, if nobody is still to answer by then. Forms show `deadline`, which stays. */
  lastCallAt: number | null;
}

export type Quiz =
  | (Progress & { phase: 'countdown' })
  | Asking
  | (Progress & { phase: 'reveal'; question: AnyQuestion })
  /** `question` is one that was still open, and so had no reveal. */
  | (Progress & { phase: 'ended'; ending: QuizEnding; question: AnyQuestion | null });

export type Ended = Extract<Quiz, { phase: 'ended' }>;

export function openQuiz(
  settings: QuizSettings,
  random: RandomState,
  startsInSeconds: number,
  now: number,
  extras: Pick<Progress, 'upcoming' | 'scheduled'> = {},
): Quiz {
  const deadline = now + startsInSeconds * SECOND;
  const start = { round: 0, page: 0, silentRounds: 0, asked: [] };
  const quiz: Quiz = { phase: 'countdown', settings, random, deadline, ...start, ...extras };
  return startsInSeconds > 0 ? quiz : askNext(quiz, now);
}

/** Moves on by one phase. `signOfLife` is an answer to the open round, or the starter skipping it. */
export function advance(quiz: Quiz, signOfLife: boolean, now: number): Quiz {
  if (quiz.phase === 'ended') return quiz;
  if (quiz.phase === 'asking') {
    const silentRounds = signOfLife ? 0 : quiz.silentRounds + 1;
    return { ...progressOf(quiz), phase: 'reveal', question: quiz.question, silentRounds, deadline: now + REVEAL_MS };
  }
  const ending = endingAfterRound(quiz);
  return ending ? end(quiz, ending) : askNext(quiz, now);
}

/** How the quiz ends once this round's reveal is over, or null if another round follows. */
export function endingAfterRound(quiz: Quiz): QuizEnding | null {
  if (quiz.round >= quiz.settings.rounds) return 'completed';
  return quiz.silentRounds >= SILENT_ROUNDS_TO_END ? 'silence' : null;
}

export function end(quiz: Quiz, ending: QuizEnding): Quiz {
  // A reveal stays in the channel. A countdown or an open question gives its message to the end.
  const page = quiz.phase === 'reveal' ? quiz.page + 1 : quiz.page;
  return {
    ...progressOf(quiz),
    phase: 'ended',
    ending,
    page,
    upcoming: undefined,
    question: quiz.phase === 'asking' ? quiz.question : null,
  };
}

/**
 * Gives newcomers a few seconds to show themselves, and no longer. Null if that would save no time, or if it is not
 * known who is playing: no round before this one was answered, or there is no form for a slow player to open.
 */
export function lastCall(quiz: Asking, now: number): Asking | null {
  const lastCallAt = now + LAST_CALL_MS;
  const playersKnown = quiz.round > 1 && quiz.silentRounds === 0 && quiz.choices === null;
  return playersKnown && quiz.lastCallAt === null && lastCallAt < quiz.deadline ? { ...quiz, lastCallAt } : null;
}

/** When the present phase ends, as things stand. */
export function dueAt(quiz: Quiz): number {
  return (quiz.phase === 'asking' && quiz.lastCallAt) || quiz.deadline;
}

/** Whoever has answered or opened a form in this round or a later one is waited for. */
export function earliestRecentRound({ round }: Quiz): number {
  return Math.max(1, round - ROUNDS_OF_PATIENCE);
}

/** When the latest round to have been revealed closed. */
export function revealedAt(quiz: Asking | Extract<Quiz, { phase: 'reveal' }>): number {
  return (quiz.phase === 'asking' ? quiz.openedAt : quiz.deadline) - REVEAL_MS;
}

export function halfTime(quiz: Asking): number {
  return quiz.openedAt + (quiz.settings.seconds * SECOND) / 2;
}

export function elapsedMs(quiz: Asking, at: number): number {
  return Math.min(quiz.settings.seconds * SECOND, Math.max(0, at - quiz.openedAt));
}

/** Gives the present phase its time again. Once someone has answered, speed is still measured from the first opening. */
export function restartClock(quiz: Quiz, anyoneAnswered: boolean, now: number): Quiz {
  if (quiz.phase !== 'asking') {
    // A deadline further off than any countdown has had the wall clock set back under it.
    const keepsItsTime = quiz.phase === 'countdown' && quiz.deadline - now <= QUIZ_STARTS_IN.max * SECOND;
    // Nobody is waiting for a scheduled quiz, so they need the whole countdown to gather.
    const leastMs = quiz.phase === 'countdown' && quiz.scheduled ? SCHEDULED_COUNTDOWN_SECONDS * SECOND : REVEAL_MS;
    return { ...quiz, deadline: Math.max(keepsItsTime ? quiz.deadline : 0, now + leastMs) };
  }
  const openedAt = anyoneAnswered ? Math.min(quiz.openedAt, now) : now;
  return { ...quiz, openedAt, lastCallAt: null, deadline: now + quiz.settings.seconds * SECOND };
}

function askNext(quiz: Quiz, now: number): Asking {
  const { seconds, answers } = quiz.settings;
  const random = new Random(quiz.random);
  const round = quiz.round + 1;
  const question = quiz.upcoming?.[0] ?? generate(random, quiz, round);
  const choices = choicesFor(random, question, answers);
  return {
    ...progressOf(quiz),
    phase: 'asking',
    random: random.state,
    round,
    page: quiz.page + 1,
    question,
    choices,
    upcoming: quiz.upcoming?.slice(1),
    asked: [...quiz.asked, question.text],
    openedAt: now,
    lastCallAt: null,
    deadline: now + seconds * SECOND,
  };
}

function generate(random: Random, { settings, asked }: Quiz, round: number): Question {
  const { topic, table, difficulty, rounds } = settings;
  const level = (): number => quizLevel(random, difficulty, round, rounds);
  const source = { topic, table: table?.number, difficulty: table && !table.whole ? difficultyOf(level()) : null };
  return generateUnasked(random, source, level, asked);
}

function progressOf(quiz: Quiz): Progress {
  const { settings, random, round, page, deadline, silentRounds, asked, upcoming, scheduled, teamRounds } = quiz;
  return { settings, random, round, page, deadline, silentRounds, asked, upcoming, scheduled, teamRounds };
}
