import type { BadgeId } from '../../game/badges/badges.ts';
import { dayOf, startOfDay } from '../../game/calendar.ts';
import { coversToday, type Daily, isCurrent, stepOf } from '../../game/daily/daily.ts';
import { liveStreak } from '../../game/daily/streak.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import { findDaily } from '../../store/daily/dailies.ts';
import { calendarOf } from '../../store/guilds.ts';
import type { Unit } from '../../store/unit.ts';
import type { GameStep } from '../context.ts';
import { remnantsOf } from '../privacy/limit.ts';
import type { Verdict } from '../questions/answers.ts';
import type { Refusal } from '../refusal.ts';
import { dailyLimit } from './limit.ts';

/** Where a member stands with the daily. */
export interface DailyStanding {
  kind: 'daily';
  character: CharacterRecord;
  today: number;
  /** When tomorrow's comes. */
  nextAt: number;
  /** The live day streak. */
  streak: number;
  /** Null until the member begins today's. */
  daily: Daily | null;
  /** What the answer just given brought. `badges` are those for finishing. */
  news?: { verdict: Verdict; badges: BadgeId[] };
}

export type BegunDaily = DailyStanding & { daily: Daily };

/** Names a day's daily in buttons and in history. */
export function dailyId(day: number): string {
  return `daily-${day}`;
}

export function nextSumOf({ today, daily }: DailyStanding): GameStep {
  return { gameId: dailyId(daily?.day ?? today), step: daily ? stepOf(daily) : 1 };
}

export async function standingOf(unit: Unit, character: CharacterRecord, at: number): Promise<DailyStanding | Refusal> {
  const calendar = await calendarOf(unit, character.guildId);
  const today = dayOf(calendar, at);
  const nextAt = startOfDay(calendar, today + 1);
  const latest = await findDaily(unit, character.id);
  const daily = latest && isCurrent(latest, calendar, at) ? latest : null;
  if (!daily) {
    // Today's may have gone with an erased character, or have been set aside as damaged.
    const erased = await remnantsOf(unit, character, dailyLimit, at);
    const days = [character.streakDay, ...erased.map(({ day }) => day)];
    if (days.some((day) => coversToday(day, today))) return { refused: 'dailyTaken', nextAt };
  }
  return { kind: 'daily', character, today, nextAt, streak: liveStreak(character, calendar, at), daily };
}
