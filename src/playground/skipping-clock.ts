import type { Clock } from '../clock.ts';

interface Timer {
  /** In this clock's steady time. */
  at: number;
  task(): void;
  cancel(): void;
}

/** Runs with another clock, and can be moved ahead of it. */
export class SkippingClock implements Clock {
  leadMs: number;
  readonly #base: Clock;
  readonly #timers = new Set<Timer>();

  constructor(base: Clock, leadMs = 0) {
    this.#base = base;
    this.leadMs = leadMs;
  }

  now(): number {
    return this.#base.now() + this.leadMs;
  }

  steady(): number {
    return this.#base.steady() + this.leadMs;
  }

  after(delayMs: number, task: () => void): () => void {
    const timer: Timer = { at: this.steady() + delayMs, task, cancel: () => {} };
    this.#timers.add(timer);
    this.#wind(timer);
    return () => {
      this.#timers.delete(timer);
      timer.cancel();
    };
  }

  /** Runs the timers that come due, oldest first. */
  skip(ms: number): void {
    this.leadMs += ms;
    for (const timer of [...this.#timers].sort((one, other) => one.at - other.at)) {
      timer.cancel();
      if (timer.at <= this.steady()) this.#fire(timer);
      else if (this.#timers.has(timer)) this.#wind(timer);
    }
  }

  #wind(timer: Timer): void {
    timer.cancel = this.#base.after(timer.at - this.steady(), () => this.#fire(timer));
  }

  #fire(timer: Timer): void {
    if (this.#timers.delete(timer)) timer.task();
  }
}
