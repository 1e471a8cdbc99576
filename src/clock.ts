/** Time as the bot sees it, in milliseconds since 1970. Tests bring their own. */
export interface Clock {
  now(): number;
  /** Runs `task` once after `delayMs`, and returns a function that cancels it. */
  after(delayMs: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};
