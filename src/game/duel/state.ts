import type { Attempt } from '../questions/judge.ts';
import type { Question } from '../questions/types.ts';
import type { Run } from '../spire/run.ts';
import { DAY, MINUTE, SECOND } from '../time.ts';
import type { AnyFoeId } from '../tower/any-foe.ts';
import { keptTheTurn } from './events.ts';
import type { MoveId } from './moves.ts';
import { applyAction, positionOf } from './rules.ts';
import type { DuelAction, DuelEvent, DuelRefusal, Power, RulesState, Seat, TurnRecord } from './types.ts';

export const CHALLENGE_MS = 2 * MINUTE;
/** After a challenge has come to nothing, before its maker may ping the same member again. */
export const CHALLENGE_COOLDOWN_MS = MINUTE;
export const SUM_MS = 30 * SECOND;
export const TURN_SECONDS = { min: 10, max: 600, usual: 60 } as const;
/** Nobody is kept waiting in a fight against the computer, so it waits this long for each move. */
export const WAIT_MS = DAY;
/** How long, in all, a duel that was carried on waits for one player to come back to it. */
export const GRACE_MS = 10 * MINUTE;
const TURNS_IN_LOG = 3;

/** The question that stands between a player and the move they chose. */
export interface OpenSum {
  move: MoveId;
  question: Question;
  askedAt: number;
  /** How long after `askedAt` a right answer is quick, whatever happens to the clock. 0 if it cannot be. */
  bonusMs: number;
}

export interface SumResult {
  seat: Seat;
  question: Question;
  /** Null if no answer came. */
  given: string | null;
  verdict: 'right' | 'wrong' | 'late';
  elapsedMs: number;
}

/** A duel under way: the rules' state, with the clock, the open question and what the board recalls. */
export interface DuelState extends RulesState {
  /** Who holds the computer's seat in the tower or the Spire. */
  foe: AnyFoeId | null;
  /** The run that a fight in the Spire belongs to. */
  spire?: Run;
  turnMs: number;
  deadline: number;
  warned: boolean;
  /** What this turn has been given for a board that was out of sight. */
  givenBackMs: number;
  /** When the clock stopped, if the duel has lost its channel. */
  strandedAt: number | null;
  /** The player who has not moved since the other carried the duel on. Their turn cannot be lost before `until`. */
  awaited: { seat: Seat; until: number } | null;
  /** How much longer each seat may be awaited. */
  graceMs: [number, number];
  sum: OpenSum | null;
  lastSum: SumResult | null;
  /** The events of the last few turns, oldest first. */
  log: DuelEvent[][];
}

export interface Played {
  state: DuelState;
  turn: TurnRecord;
}

export function openState(duel: RulesState, turnMs: number, now: number, foe: AnyFoeId | null = null): Played {
  return {
    state: {
      ...duel,
      foe,
      turnMs,
      deadline: now + turnMs,
      warned: false,
      givenBackMs: 0,
      strandedAt: null,
      awaited: null,
      graceMs: [GRACE_MS, GRACE_MS],
      sum: null,
      lastSum: null,
      log: [],
    },
    turn: { action: null, events: [], position: positionOf(duel) },
  };
}

export function play(state: DuelState, action: DuelAction, now: number): Played | DuelRefusal {
  const applied = applyAction(state, action);
  if (!applied.ok) return applied.refusal;
  const { state: next, events } = applied;
  const log = lastTurns([...state.log, events]);
  const lastSum = action.type === 'move' ? state.lastSum : null;
  return {
    state: restartClock(
      { ...state, ...next, ...waitEnded(state, action.seat, now), givenBackMs: 0, sum: null, lastSum, log },
      now,
    ),
    turn: { action, events, position: positionOf(next) },
  };
}

/** Quick moves do not count, or a run of them would push the other player's move off the board unseen. */
function lastTurns(log: DuelEvent[][]): DuelEvent[][] {
  const ends = log.flatMap((events, index) => (keptTheTurn(events) ? [] : [index]));
  return log.slice((ends.at(-TURNS_IN_LOG - 1) ?? -1) + 1);
}

export function askSum(state: DuelState, sum: Omit<OpenSum, 'askedAt'>, now: number): DuelState {
  return restartClock({ ...state, ...waitEnded(state, state.toMove, now), sum: { ...sum, askedAt: now } }, now);
}

/** Ends any wait for `seat`, who keeps the grace that they did not use. */
export function waitEnded(
  { awaited, graceMs }: DuelState,
  seat: Seat,
  now: number,
): Pick<DuelState, 'awaited' | 'graceMs'> {
  if (awaited?.seat !== seat) return { awaited, graceMs };
  const leftMs = Math.min(graceMs[seat], Math.max(0, awaited.until - now));
  return { awaited: null, graceMs: seat === 0 ? [leftMs, graceMs[1]] : [graceMs[0], leftMs] };
}

/** `attempt` is null when the time ran out. */
export function closeSum(state: DuelState, sum: OpenSum, attempt: Attempt | null, at: number): SumResult {
  const inTime = attempt !== null && at <= state.deadline;
  return {
    seat: state.toMove,
    question: sum.question,
    given: attempt?.given ?? null,
    verdict: inTime ? (attempt.correct ? 'right' : 'wrong') : 'late',
    // An outage moves the deadline and not the start, so this can be more than a sum's usual time.
    elapsedMs: Math.min(WAIT_MS, Math.max(0, Math.min(at, state.deadline) - sum.askedAt)),
  };
}

export function powerOf({ bonusMs }: OpenSum, { verdict, elapsedMs }: SumResult): Power {
  if (verdict !== 'right') return 'fizzled';
  return bonusMs > 0 && elapsedMs <= bonusMs ? 'fast' : 'full';
}

/** Gives the player to move their whole time, from now. */
export function restartClock(state: DuelState, now: number): DuelState {
  return { ...state, deadline: now + (state.sum ? SUM_MS : state.turnMs), warned: false };
}

/** Half time for a player who has not been reminded or begun a sum, otherwise the deadline. */
export function nextAlarm(state: DuelState): number {
  return state.warned || state.sum ? state.deadline : state.deadline - state.turnMs / 2;
}
