import type { Topic } from '../questions/types.ts';
import { Random, type RandomState } from '../random.ts';
import { SECOND } from '../time.ts';
import { BOSS_IDS, BOSSES, type Boss, type BossId, INTENTS, type IntentId, type RaidMove } from './bosses.ts';
import { type Action, type Clash, clash, type Fight, PARTY_HEALTH, STRENGTH } from './clash.ts';

export const RAID_STARTS_IN = { min: 0, max: 600, usual: 30 } as const;
export const MAX_RAIDERS = 200;
/** A boss that still stands after this round gets away. */
export const MAX_ROUNDS = 12;
export const ROUND_MS = 25 * SECOND;
/** The boss waits through a round in which nobody acts, and leaves after this many in a row. */
export const SILENCES_TO_END = 3;
const REPORT_MS = 3 * SECOND;
/** From the last move to the round's close. A miss is shown with its steps, which the next board pushes out of view. */
const LAST_CALL_MS = { right: 2 * SECOND, wrong: 7 * SECOND };
/** Nobody knows yet who is playing, so the first round stays open at least this long. */
const FIRST_ROUND_MS = 15 * SECOND;
/** A member is waited for until they have let this many rounds go by untouched. */
const ROUNDS_OF_PATIENCE = 2;

/** `cancelled` is an end with no result: by Stop, by an admin, or because the raid could not be shown. */
export const RAID_ENDINGS = ['won', 'fallen', 'escaped', 'deserted', 'cancelled'] as const;
export type RaidEnding = (typeof RAID_ENDINGS)[number];

/** Its `round` is 0 during the countdown. */
interface Progress extends Fight {
  topic: Topic;
  /** Set if a schedule opened it: the role that its countdown pings, and how long that lasts. */
  scheduled: { roleId: string | null; countdownMs: number } | null;
  random: RandomState;
  deadline: number;
  silences: number;
  /** What the round before this one did. */
  previous: Clash | null;
  /** The countdown or board that the present message takes the place of. */
  spentMessageId: string | null;
}

export type Raid =
  | (Progress & { phase: 'countdown' })
  | (Progress & { phase: 'acting' })
  | (Progress & { phase: 'report'; clash: Clash })
  /** `clash` is that of the round which decided it. */
  | (Progress & { phase: 'ended'; ending: RaidEnding; clash: Clash | null });

export type EndedRaid = Extract<Raid, { phase: 'ended' }>;

export interface RaidSettings {
  topic?: Topic;
  startsInSeconds?: number;
  scheduled?: { roleId: string | null };
  /** Drawn by chance if left out. */
  boss?: BossId;
}

export function newRaid(settings: RaidSettings, seed: RandomState, now: number): Raid {
  const random = new Random(seed);
  const { topic = 'mixed', startsInSeconds = RAID_STARTS_IN.usual, scheduled } = settings;
  const boss = settings.boss ?? random.pick(BOSS_IDS);
  const raid: Raid = {
    phase: 'countdown',
    topic,
    scheduled: scheduled ? { ...scheduled, countdownMs: startsInSeconds * SECOND } : null,
    boss,
    round: 0,
    intent: drawIntent(BOSSES[boss], 1, random),
    bossHealth: BOSSES[boss].health,
    partyHealth: PARTY_HEALTH,
    random: random.state,
    deadline: now + startsInSeconds * SECOND,
    silences: 0,
    previous: null,
    spentMessageId: null,
  };
  return startsInSeconds > 0 ? raid : openRound(raid, now);
}

/** Moves on by one phase. `actions` are those of the open round. */
export function advance(raid: Raid, actions: readonly Action[], now: number): Raid {
  if (raid.phase === 'ended') return raid;
  if (raid.phase !== 'acting') return openRound(raid, now);
  if (actions.length > 0) return closeRound(raid, actions, now);
  const silences = raid.silences + 1;
  return silences < SILENCES_TO_END ? { ...raid, silences, deadline: now + ROUND_MS } : end(raid, 'deserted');
}

export function end(raid: Progress, ending: RaidEnding, last: Clash | null = null): Raid {
  return { ...raid, phase: 'ended', ending, clash: last };
}

/**
 * Which of its messages the raid is on. Each round has its own, and so has the result of the fight, since private
 * verdicts and chat would push one message off a phone's screen.
 */
export function pageOfRaid(raid: Raid): number {
  return raid.round + Number(raid.phase === 'ended' && raid.clash !== null);
}

/** The move that the board recommends. In the last round, only an attack can still win. */
export function adviceFor({ round, intent }: Fight): RaidMove {
  return round === MAX_ROUNDS ? 'attack' : INTENTS[intent].advice;
}

/** Gives the present phase its time again. */
export function restartClock(raid: Raid, now: number): Raid {
  if (raid.phase === 'acting') return { ...raid, deadline: now + ROUND_MS };
  // Its message may have waited in a queue, and the role that it pings needs time to gather.
  if (raid.phase === 'countdown' && raid.scheduled) return { ...raid, deadline: now + raid.scheduled.countdownMs };
  // A deadline further off than any countdown has had the wall clock set back under it.
  const keepsItsTime = raid.phase === 'countdown' && raid.deadline - now <= RAID_STARTS_IN.max * SECOND;
  return { ...raid, deadline: Math.max(keepsItsTime ? raid.deadline : 0, now + REPORT_MS) };
}

/** When the open round closes, now that the last of those who are playing has acted. */
export function earlyCloseAt({ round, deadline }: Raid, { strength }: Action, now: number): number {
  const lastCall = now + (strength === STRENGTH.right ? LAST_CALL_MS.right : LAST_CALL_MS.wrong);
  return Math.min(deadline, Math.max(lastCall, round === 1 ? deadline - ROUND_MS + FIRST_ROUND_MS : 0));
}

/** Whoever has joined, picked a move or answered in this round or a later one is waited for. */
export function earliestRecentRound({ round }: Raid): number {
  return round - ROUNDS_OF_PATIENCE;
}

function openRound({ clash: previous = null, ...raid }: Progress & { clash?: Clash | null }, now: number): Raid {
  const random = new Random(raid.random);
  const round = raid.round + 1;
  const intent = drawIntent(BOSSES[raid.boss], round, random);
  return { ...raid, phase: 'acting', round, intent, previous, random: random.state, deadline: now + ROUND_MS };
}

function closeRound(raid: Progress, actions: readonly Action[], now: number): Raid {
  const random = new Random(raid.random);
  const result = clash(raid, actions, random);
  const after: Progress = {
    ...raid,
    bossHealth: raid.bossHealth - result.dealt + result.drained,
    partyHealth: raid.partyHealth + result.healed - result.taken,
    random: random.state,
    silences: 0,
  };
  if (after.bossHealth === 0) return end(after, 'won', result);
  if (after.partyHealth === 0) return end(after, 'fallen', result);
  if (after.round >= MAX_ROUNDS) return end(after, 'escaped', result);
  return { ...after, phase: 'report', clash: result, deadline: now + REPORT_MS };
}

function drawIntent({ pattern }: Boss, round: number, random: Random): IntentId {
  return random.pick(pattern[(round - 1) % pattern.length] ?? []);
}
