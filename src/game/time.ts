export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Days since 1970, in UTC. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** The Monday, 00:00 UTC, that starts the week holding `time`. */
export function weekOf(time: number): number {
  const day = dayOf(time);
  // Day 0 was a Thursday.
  return (day - ((day + 3) % 7)) * DAY;
}
