import type { BadgeId } from '../badges/badges.ts';
import type { Attempt } from '../questions/judge.ts';
import { tableQuestion } from '../questions/topics/tables.ts';
import type { Question } from '../questions/types.ts';
import type { RandomState } from '../random.ts';
import { Random } from '../random.ts';
import { SECOND } from '../time.ts';
import { drawFromSpread } from './spread.ts';

export const SPRINT_MS = 120 * SECOND;
/** A form that was being sent as the time ran out still counts. */
export const GRACE_MS = 5 * SECOND;
export const SUMS_IN_A_FORM = 5;
/** As many as the result can show with their steps. */
const MISSES_KEPT = 6;

export interface SprintMiss {
  question: Question;
  /** Null for a blank. */
  given: string | null;
}

export interface Sprint {
  /** Null for the spread that everyone shares. */
  table: number | null;
  random: RandomState;
  startedAt: number;
  stopped: boolean;
  /** The open form's number, from 1. */
  form: number;
  questions: Question[];
  askedAt: number;
  /** What was typed into the open form, if it came back because some of it could not be read. */
  draft: string[];
  right: number;
  wrong: number;
  blank: number;
  xp: number;
  /** The first few. */
  misses: SprintMiss[];
  /** The personal best when it started, or 0. */
  bestBefore: number;
  /** Those that it has earned. */
  badges: BadgeId[];
}

export function openSprint(table: number | null, random: RandomState, bestBefore: number, now: number): Sprint {
  const totals = { right: 0, wrong: 0, blank: 0, xp: 0, misses: [], badges: [] };
  return nextForm(
    {
      table,
      random,
      startedAt: now,
      stopped: false,
      form: 0,
      questions: [],
      askedAt: now,
      draft: [],
      ...totals,
      bestBefore,
    },
    now,
  );
}

export function endOf({ startedAt }: Sprint): number {
  return startedAt + SPRINT_MS;
}

export function isRunning(sprint: Sprint, at: number): boolean {
  return !sprint.stopped && at < endOf(sprint);
}

export function takesForm(sprint: Sprint, at: number): boolean {
  return !sprint.stopped && at <= endOf(sprint) + GRACE_MS;
}

export function scoreOf({ right, wrong, blank }: Sprint): number {
  return right - wrong - blank;
}

/** The score once the open form is marked. */
export function scoreAfter(sprint: Sprint, attempts: (Attempt | null)[]): number {
  return attempts.reduce((score, attempt) => score + (attempt?.correct ? 1 : -1), scoreOf(sprint));
}

/** The score as it stands counts, since a player may send no further form. */
export function personalBest(sprint: Sprint): number {
  return Math.max(sprint.bestBefore, scoreOf(sprint));
}

/** Counts the open form and draws the next. There is an attempt for each question, null where it was left blank. */
export function markForm(sprint: Sprint, attempts: (Attempt | null)[], xp: number, now: number): Sprint {
  const missed = sprint.questions.flatMap((question, index): SprintMiss[] =>
    attempts[index]?.correct ? [] : [{ question, given: attempts[index]?.given ?? null }],
  );
  const blank = missed.filter(({ given }) => given === null).length;
  const marked: Sprint = {
    ...sprint,
    right: sprint.right + sprint.questions.length - missed.length,
    wrong: sprint.wrong + missed.length - blank,
    blank: sprint.blank + blank,
    xp: sprint.xp + xp,
    // A wrong answer has more to teach than a blank.
    misses: [...sprint.misses, ...missed]
      .toSorted((one, other) => Number(one.given === null) - Number(other.given === null))
      .slice(0, MISSES_KEPT),
  };
  return nextForm(marked, now);
}

function nextForm(sprint: Sprint, now: number): Sprint {
  const random = new Random(sprint.random);
  const questions: Question[] = [];
  while (questions.length < SUMS_IN_A_FORM) {
    const question = sprint.table === null ? drawFromSpread(random) : tableQuestion(random, sprint.table);
    if (!questions.some(({ answer }) => answer === question.answer)) questions.push(question);
  }
  return { ...sprint, random: random.state, form: sprint.form + 1, questions, askedAt: now, draft: [] };
}
