const { setImmediate: realImmediate, setTimeout: realTimeout, clearTimeout: clearRealTimeout } = globalThis;

/** In real time. A transaction that takes this long is waiting for something that only an event can bring. */
const STALL_MS = 120_000;

/** Whose code is running: the world's, or that of one life of the bot. */
export class Process {
  isDead = false;
  frozenUntil = 0;
  /** How far its wall clock is ahead of the world's. */
  skewMs = 0;
}

export interface ScheduledEvent {
  at: number;
  order: number;
  owner: Process;
  /** Unset once it is cancelled. */
  task: (() => void) | undefined;
}

/**
 * Runs one event at a time, in the order of simulated time, and lets all that it sets off come to rest before the next.
 * An event belongs to the process that was running when it was set, and only events cross from one process to
 * another. So dropping a process's events is enough to kill it.
 */
export class Scheduler {
  readonly world = new Process();
  running = this.world;
  /** Milliseconds since the run began. */
  now = 0;
  /** The latest first. */
  readonly #events: ScheduledEvent[] = [];
  #eventsSet = 0;
  #holds = 0;
  #onRest: (() => void) | undefined;
  #onNextEvent: (() => void) | undefined;

  after(delayMs: number, task: () => void, owner = this.running): ScheduledEvent {
    const event = { at: this.now + Math.ceil(Math.max(0, delayMs)), order: this.#eventsSet++, owner, task };
    this.#insert(event);
    this.#onNextEvent?.();
    return event;
  }

  sleep(delayMs: number): Promise<void> {
    return new Promise((resolve) => this.after(delayMs, resolve));
  }

  /** Stops time for real I/O, until the returned function is called. Two at once would finish in any order. */
  hold(): () => void {
    if (this.#holds++ > 0) throw new Error('Two pieces of real I/O are under way at once');
    return () => {
      this.#holds -= 1;
      this.#onRest?.();
    };
  }

  /** For real I/O whose end cannot be seen from outside, such as the loading of a module. */
  holdUntilNextEvent(): void {
    const release = this.hold();
    this.#onNextEvent = () => {
      this.#onNextEvent = undefined;
      release();
    };
  }

  async outsideTime<Result>(work: () => Promise<Result>): Promise<Result> {
    const release = this.hold();
    try {
      return await work();
    } finally {
      release();
    }
  }

  /** Runs `story` as the world, and events until it is over. */
  async run<Result>(story: () => Promise<Result>): Promise<Result> {
    let isOver = false;
    const told = story().finally(() => {
      isOver = true;
    });
    told.catch(() => undefined);
    for (await this.#rest(); !isOver; await this.#rest()) this.#runNext();
    return told;
  }

  #runNext(): void {
    for (;;) {
      const event = this.#events.pop();
      if (!event) throw new Error('The run waits for something that will never happen');
      const { at, owner, task } = event;
      if (!task || owner.isDead) continue;
      if (at < owner.frozenUntil) {
        this.#insert(Object.assign(event, { at: owner.frozenUntil }));
        continue;
      }
      this.now = at;
      this.running = owner;
      task();
      return;
    }
  }

  /** By the event loop's next turn, every promise and `nextTick` that could run has run. */
  async #rest(): Promise<void> {
    await new Promise((resolve) => realImmediate(resolve));
    while (this.#holds > 0) {
      await new Promise<void>((resolve, reject) => {
        const stall = realTimeout(() => reject(new Error('Real I/O never ended')), STALL_MS);
        this.#onRest = () => {
          clearRealTimeout(stall);
          realImmediate(resolve);
        };
      });
      this.#onRest = undefined;
    }
  }

  #insert(event: ScheduledEvent): void {
    const events = this.#events;
    let [low, high] = [0, events.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const { at, order } = events[middle];
      if (at > event.at || (at === event.at && order > event.order)) low = middle + 1;
      else high = middle;
    }
    events.splice(low, 0, event);
  }
}
