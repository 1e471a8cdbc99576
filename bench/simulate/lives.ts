import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/game/random.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/game/time.ts';
import type { Change, Message, StandIn } from '../../src/standin/index.ts';
import { subjectOf } from '../soak/classwork.ts';
import type { Trial } from '../soak/trial.ts';
import type { SimulatedDatabase } from './database.ts';
import type { Machine } from './machine.ts';
import type { Scheduler } from './scheduler.ts';

/** Every start gives each game its whole time again, so only a long life lets deadlines fire. */
const LIFE_MS = { short: [0, 2500], long: [25 * SECOND, 70 * SECOND] } as const;
const ODDS = {
  longLife: 0.04,
  duringStart: 0.06,
  gentleStop: 0.02,
  schedule: 0.12,
  ambush: 0.4,
  clockSet: 0.08,
  freeze: 0.05,
};
/** Not far back, since the ledger tapers a day's prizes in the order of their times. */
const CLOCK_JUMPS_MS = [-20 * SECOND, -3 * SECOND, 3 * SECOND, MINUTE, HOUR];
/** A moment that has not come by then gives way to a crash anywhere. */
const TRAP_MS = 2 * SECOND;
const MOMENTS = ['mid-transaction', 'after a commit', 'after a post', 'anywhere'] as const;

export type Moment = (typeof MOMENTS)[number] | 'during a start';

interface Stage {
  trial: Trial;
  machine: Machine;
  database: SimulatedDatabase;
  discord: StandIn;
  scheduler: Scheduler;
  random: Random;
}

/** Runs the bot among faults until it crashes, and leaves it down for a while. Returns where the crash fell. */
export async function liveAndCrash(stage: Stage): Promise<Moment> {
  const { trial, machine, random } = stage;
  const moment = random.chance(ODDS.duringStart) ? await startPartly(stage) : await live(stage);
  await trial.kill();
  await trial.chaos.calm();
  await sleep(downtimeMs(random));
  if (random.chance(ODDS.gentleStop)) {
    await machine.start();
    await sleep(random.int(...LIFE_MS.short));
    await machine.stop('SIGTERM');
  }
  return moment;
}

async function startPartly({ machine, random }: Stage): Promise<Moment> {
  await Promise.race([machine.start(), sleep(random.int(1, 800))]);
  return 'during a start';
}

async function live(stage: Stage): Promise<Moment> {
  const { trial, machine, random } = stage;
  await machine.start();
  // At full rage, few games in a small town would reach their end.
  trial.chaos.rage(random.pick([1, 3, 10, 10]));
  if (random.chance(ODDS.schedule)) trial.addSchedules();
  const moment = random.pick(MOMENTS);
  const lifeMs = random.int(...LIFE_MS[random.chance(ODDS.longLife) ? 'long' : 'short']);
  if (random.chance(ODDS.ambush)) {
    const hasPosted = await awaitClasswork(stage, lifeMs);
    if (hasPosted && moment === 'after a post') return moment;
  } else {
    const upsetAt = random.int(0, lifeMs);
    await sleep(upsetAt);
    await upsetTime(stage);
    await sleep(lifeMs - upsetAt);
  }
  return awaitMoment(stage, moment);
}

async function upsetTime({ trial, machine, random }: Stage): Promise<void> {
  if (random.chance(ODDS.clockSet)) {
    const byMs = Math.round(random.pick(CLOCK_JUMPS_MS) * (0.5 + random.fraction() / 2));
    machine.moveClock(byMs);
    trial.chaos.noteClockSet(byMs);
  } else if (random.chance(ODDS.freeze)) {
    const frozenMs = random.int(SECOND, 12 * SECOND);
    machine.freeze(frozenMs);
    await sleep(frozenMs);
  }
}

/** Chance alone would seldom strike a schedule or a card. So this waits for a whole minute, or resolves true at such a post. */
function awaitClasswork({ discord, machine, scheduler }: Stage, limitMs: number): Promise<boolean> {
  return new Promise<boolean>((resolve) => {
    const end = (hasPosted: boolean): void => {
      stopListening();
      resolve(hasPosted);
    };
    const stopListening = discord.onChange((change) => isPost(change) && subjectOf(change.message) && end(true));
    scheduler.after(Math.min(limitMs, MINUTE - (machine.now() % MINUTE)), () => end(false));
  });
}

/** Discord has the message, and its answer is still on the way. */
function isPost(change: Change): change is Change & { message: Message } {
  return change.kind === 'posted' && !change.message.privateTo;
}

function awaitMoment({ database, discord, scheduler }: Stage, moment: (typeof MOMENTS)[number]): Promise<Moment> {
  return new Promise((resolve) => {
    const reach = (reached: Moment): void => {
      stopListening();
      scheduler.after(0, () => resolve(reached), scheduler.world);
    };
    const stopListening = discord.onChange((change) => moment === 'after a post' && isPost(change) && reach(moment));
    if (moment === 'mid-transaction' || moment === 'after a commit') database.trap(moment, () => reach(moment));
    scheduler.after(moment === 'anywhere' ? 0 : TRAP_MS, () => reach('anywhere'));
  });
}

/** Mostly as long as a supervisor takes. Minutes outlast a nonce, and a day brings a new daily and new limits. */
function downtimeMs(random: Random): number {
  const luck = random.fraction();
  if (luck < 0.85) return random.int(0, 3 * SECOND);
  if (luck < 0.97) return random.int(10 * SECOND, 5 * MINUTE);
  return luck < 0.98 ? random.int(10 * MINUTE, HOUR) : DAY - random.int(0, 10 * MINUTE);
}
