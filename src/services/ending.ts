import { SECOND } from '../game/time.ts';

const SHOW_END_AGAIN_MS = 30 * SECOND;

/** A game that is over stays due until its end has been shown, so that a crash cannot hide a result. */
export function endedNow(now: number): { endedAt: number; dueAt: number } {
  return { endedAt: now, dueAt: now + SHOW_END_AGAIN_MS };
}
