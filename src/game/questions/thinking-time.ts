import { MINUTE } from '../time.ts';

/** A longer time means that the player walked away. */
const LONGEST_THOUGHT_MS = 10 * MINUTE;

/** For a question that stays open until it is answered. */
export function thinkingTime(askedAt: number, answeredAt: number): number {
  return Math.min(LONGEST_THOUGHT_MS, Math.max(0, answeredAt - askedAt));
}
