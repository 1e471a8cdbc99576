import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Clock } from '../clock.ts';
import { Mistake } from './room.ts';
import { SkippingClock } from './skipping-clock.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const LONGEST_SKIP_MS = 7 * 24 * 60 * MINUTE;
/** Up to here, time passes by the second, so that games' clocks run out. */
const SHORT_SKIP_MS = 10 * MINUTE;
/** Games take such a step for an outage, and wait. Schedules would be skipped after a longer one. */
const LONG_STEP_MS = 9 * MINUTE;

/** Skips the playground ahead in time. The lead is kept beside the database, whose dates would otherwise lie in the future. */
export class TimeMachine {
  readonly clock: SkippingClock;
  /** Resolves once the bot has done all that a step brought. */
  botIsIdle: () => Promise<void> = async () => {};
  readonly #leadPath: string;
  #isSkipping = false;

  constructor(base: Clock, databasePath: string) {
    this.#leadPath = `${databasePath}.skipped`;
    const hasSkipped = existsSync(this.#leadPath);
    // A new database starts in the present.
    if (hasSkipped && !existsSync(databasePath)) writeFileSync(this.#leadPath, '0');
    this.clock = new SkippingClock(base, hasSkipped ? Number(readFileSync(this.#leadPath, 'utf8')) || 0 : 0);
  }

  async skip(ms: number): Promise<void> {
    if (!(ms > 0 && ms <= LONGEST_SKIP_MS)) throw new Mistake('Skip a week at most.');
    if (this.#isSkipping) throw new Mistake('Still skipping ahead.');
    this.#isSkipping = true;
    try {
      writeFileSync(this.#leadPath, String(this.clock.leadMs + ms));
      const step = ms <= SHORT_SKIP_MS ? SECOND : LONG_STEP_MS;
      await this.botIsIdle();
      for (let left = ms; left > 0; left -= step) {
        this.clock.skip(Math.min(step, left));
        await this.botIsIdle();
      }
    } finally {
      this.#isSkipping = false;
    }
  }
}
