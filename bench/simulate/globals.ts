// Takes over the process's clocks, timers, chance and sockets, since discord.js can be given none of them.
// Import it before anything else: libraries keep what they find as they load.
import crypto from 'node:crypto';
import 'node:http';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import timerPromises from 'node:timers/promises';
import type { Random } from '../../src/game/random.ts';
import type { ScheduledEvent, Scheduler } from './scheduler.ts';
// It keeps the real timers for itself.
import './scheduler.ts';

export interface Surroundings {
  scheduler: Scheduler;
  /** The wall clock's time when the run began. */
  epoch: number;
  random: Random;
  openSocket(url: string): object;
  download(url: string): Promise<Response>;
}

let active: Surroundings | undefined;

/** Outside `work`, everything is the real thing. */
export async function within<Result>(surroundings: Surroundings, work: () => Promise<Result>): Promise<Result> {
  active = surroundings;
  try {
    return await work();
  } finally {
    active = undefined;
  }
}

class Timer {
  #event: ScheduledEvent;

  constructor(scheduler: Scheduler, task: () => void, delayMs: number, repeats = false) {
    const fire = (): void => {
      if (repeats) this.#event = scheduler.after(delayMs, fire);
      task();
    };
    this.#event = scheduler.after(delayMs, fire);
  }

  cancel(): void {
    this.#event.task = undefined;
  }

  unref(): this {
    return this;
  }
}

function takeOver(owners: object[], name: string, simulated: (now: Surroundings, ...values: never[]) => unknown): void {
  for (const owner of owners) {
    const real = owner[name].bind(owner);
    owner[name] = (...values: never[]) => (active ? simulated(active, ...values) : real(...values));
  }
}

function bytesOf({ random }: Surroundings, size: number): Buffer {
  return Buffer.from(Array.from({ length: size }, () => random.int(0, 255)));
}

function sleep({ scheduler }: Surroundings, delayMs: number, value?: unknown, { signal = undefined } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      timer.cancel();
      reject(signal.reason);
    };
    const wake = (): void => {
      signal?.removeEventListener('abort', abort);
      resolve(value);
    };
    const timer = new Timer(scheduler, wake, delayMs);
    signal?.addEventListener('abort', abort, { once: true });
  });
}

for (const [kind, repeats] of [
  ['Timeout', false],
  ['Interval', true],
] as const) {
  takeOver(
    [globalThis, timers],
    `set${kind}`,
    // As in Node, a timer takes at least a millisecond.
    ({ scheduler }, task: (...values: unknown[]) => void, delayMs: number, ...values) =>
      new Timer(scheduler, () => task(...values), Math.max(1, delayMs || 0), repeats),
  );
  const clearReal = timers[`clear${kind}`];
  const clear = (timer: never): void =>
    (timer as unknown) instanceof Timer ? (timer as Timer).cancel() : clearReal(timer);
  for (const owner of [globalThis, timers]) owner[`clear${kind}`] = clear;
}
takeOver([timerPromises], 'setTimeout', sleep);
takeOver([timerPromises], 'setImmediate', (now) => sleep(now, 0));
takeOver([Date], 'now', ({ epoch, scheduler }) => epoch + scheduler.now + scheduler.running.skewMs);
takeOver([performance], 'now', ({ scheduler }) => scheduler.now);
takeOver([Math], 'random', ({ random }) => random.fraction());
takeOver([crypto], 'randomBytes', bytesOf);
takeOver([crypto], 'randomUUID', (now) =>
  bytesOf(now, 16)
    .toString('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
);
takeOver([globalThis], 'fetch', ({ download }, url: string) => download(url));
syncBuiltinESMExports();

const ws = createRequire(import.meta.url)('ws');
ws.WebSocket = new Proxy(ws.WebSocket, { construct: (_real, [url]) => active.openSocket(url) });
