import { type Calendar, oldestStreakDay } from '../calendar.ts';

const BONUS = { first: 25, eachFurtherDay: 5, most: 50 };

/** Days running on which the daily was finished. It is apart from `streak`, the run of right answers. */
export interface DayStreak {
  dayStreak: number;
  /** The last day of `dayStreak`. */
  streakDay: number;
  bestDayStreak: number;
}

/** 0 once a day has been missed. */
export function liveStreak({ dayStreak, streakDay }: DayStreak, calendar: Calendar, at: number): number {
  return streakDay >= oldestStreakDay(calendar, at) ? dayStreak : 0;
}

/** XP for finishing, however many were right, so that the slowest player has the same reason to come back. */
export function bonusFor(streak: number): number {
  return Math.min(BONUS.most, BONUS.first + BONUS.eachFurtherDay * (streak - 1));
}

export function afterDaily<Own extends DayStreak & { xp: number }>(
  character: Own,
  { day, streak }: { day: number; streak: number },
): Own {
  const bestDayStreak = Math.max(character.bestDayStreak, streak);
  return { ...character, dayStreak: streak, streakDay: day, bestDayStreak, xp: character.xp + bonusFor(streak) };
}
