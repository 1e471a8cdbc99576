/**
 * The earliest moment at which one of this process's jobs, or games, can be due, so that an idle bot need not ask. A
 * unit that is rolled back may leave it too early, which costs one query.
 */
export class Alarm {
  #at = 0;

  hasRung(now: number): boolean {
    return this.#at <= now;
  }

  ringBy(time: number): void {
    this.#at = Math.min(this.#at, time);
  }

  set(time: number): void {
    this.#at = time;
  }
}
