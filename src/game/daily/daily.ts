import { type Calendar, dayOf, oldestStreakDay, startOfDay } from '../calendar.ts';
import { generateQuestion } from '../questions/generate.ts';
import type { Attempt } from '../questions/judge.ts';
import { thinkingTime } from '../questions/thinking-time.ts';
import type { Question, Topic } from '../questions/types.ts';
import { Random, type RandomState } from '../random.ts';
import { HOUR } from '../time.ts';

/** The rung of each sum, from `easy` to the top of `hard`. */
const LEVELS = [1, 3, 5, 7, 9];
/** Whole-number arithmetic, which the whole server has met. */
const TOPICS: Topic[] = ['addition', 'subtraction', 'multiplication', 'division', 'mixed'];

export const SUMS_IN_A_DAILY = LEVELS.length;
/** How long after midnight a daily that was begun can still be finished. */
const GRACE_MS = HOUR;

export interface Mark extends Attempt {
  elapsedMs: number;
}

/** One member's go at one day's sums. */
export interface Daily {
  day: number;
  questions: Question[];
  /** One for each sum answered so far. */
  marks: Mark[];
  /** When the next sum was first shown. Null until then, so that reading a solution is off the clock. */
  openedAt: number | null;
  /** The day streak that finishing makes. It is settled at the start, since the end may fall on the next day. */
  streak: number;
  /** From its answers, without the bonus. */
  xp: number;
  shared: boolean;
}

export function openDaily(day: number, seed: RandomState, streak: number): Daily {
  const random = new Random(seed);
  const questions = random.shuffled(TOPICS).map((topic, index) => generateQuestion(random, topic, LEVELS[index] ?? 1));
  return { day, questions, marks: [], openedAt: null, streak, xp: 0, shared: false };
}

export function isFinished({ marks }: Daily): boolean {
  return marks.length >= SUMS_IN_A_DAILY;
}

/** The number of the next sum, from 1. */
export function stepOf({ marks }: Daily): number {
  return marks.length + 1;
}

/** The next sum, if it has been shown. */
export function openSum({ questions, marks, openedAt }: Daily): Question | undefined {
  return openedAt === null ? undefined : questions[marks.length];
}

export function rightAnswers({ marks }: Daily): number {
  return marks.filter(({ correct }) => correct).length;
}

export function totalMs({ marks }: Daily): number {
  return marks.reduce((total, { elapsedMs }) => total + elapsedMs, 0);
}

export function markOf({ openedAt }: Daily, { given, correct }: Attempt, at: number): Mark {
  return { given, correct, elapsedMs: thinkingTime(openedAt ?? at, at) };
}

/**
 * Whether a daily of `day` rules out another. An action from before midnight can be handled after one from the new day,
 * but a day further ahead means that the host's clock was wrong, and must not lock anyone out.
 */
export function coversToday(day: number, today: number): boolean {
  return day === today || day === today + 1;
}

/** Whether this is still the member's daily: today's, or one that midnight has only just interrupted. */
export function isCurrent(daily: Daily, calendar: Calendar, at: number): boolean {
  const today = dayOf(calendar, at);
  if (daily.day >= today) return coversToday(daily.day, today);
  return (
    !isFinished(daily) && daily.day >= oldestStreakDay(calendar, at) && at < startOfDay(calendar, today) + GRACE_MS
  );
}
