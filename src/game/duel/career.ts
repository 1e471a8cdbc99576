import type { Sheet } from '../character/progression.ts';
import { DAY } from '../time.ts';
import { FLOORS } from '../tower/floors.ts';
import { type Rating, rate } from './rating.ts';
import { type Opposition, RANKED_AFTER, type Reward, type SeatOutcome } from './rewards.ts';
import type { ComputerDifficulty, Position } from './types.ts';

/** The part of a character that duels change. */
export interface Career extends Sheet {
  wins: number;
  losses: number;
  draws: number;
  floorsCleared: number;
  spireBest: number;
  beatComputer: boolean;
  computerDay: number;
  computerDuels: number;
  rating: number;
  ratingDeviation: number;
  ratingVolatility: number;
  ratedAt: number | null;
  ratedDuels: number;
  ranked: boolean;
}

const SCORE = { win: 1, draw: 0.5, loss: 0 } as const;
const RECORD = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

/** `floor` is null outside the tower. */
export function computerOpposition(
  career: Career,
  difficulty: ComputerDifficulty,
  floor: number | null,
  today: number,
): Opposition {
  if (floor !== null && floor > FLOORS.length) return { kind: 'spire', height: floor - FLOORS.length };
  const earlierDuelsToday = career.computerDay === today ? career.computerDuels : 0;
  return floor === null
    ? { kind: 'computer', difficulty, earlierDuelsToday }
    : { kind: 'tower', floor, cleared: floor <= career.floorsCleared, earlierDuelsToday };
}

/** Everything but the rating. Only the tower leaves wounds. */
export function afterDuel<Own extends Career>(
  career: Own,
  end: Position,
  against: Opposition,
  { outcome, xp, recorded }: Reward,
  { now, today }: { now: number; today: number },
): Own {
  const paid = { ...career, xp: career.xp + xp, [RECORD[outcome]]: career[RECORD[outcome]] + Number(recorded) };
  if (against.kind === 'person') return paid;

  const won = outcome === 'win';
  if (against.kind === 'spire') return { ...paid, spireBest: Math.max(career.spireBest, won ? against.height : 0) };
  const counted = { ...paid, computerDay: today, computerDuels: against.earlierDuelsToday + Number(xp > 0) };
  if (against.kind === 'computer') {
    return { ...counted, beatComputer: career.beatComputer || (won && end.mode !== 'classic') };
  }
  const floorsCleared = Math.max(career.floorsCleared, won ? against.floor : 0);
  return withWounds({ ...counted, floorsCleared }, end, now);
}

/** What a tower fight leaves of the climber, who holds seat 0. */
export function withWounds<Own extends Sheet>(
  sheet: Own,
  { fighters: [{ health, mana }] }: Position,
  now: number,
): Own {
  return { ...sheet, health, mana, restedAt: now };
}

/** `peopleFaced` counts the different people met in rated duels, this one included. A rank is never lost. */
export function afterRated<Own extends Career>(
  career: Own,
  opponent: Career,
  outcome: SeatOutcome,
  peopleFaced: number,
  now: number,
): Own {
  const idleDays = (now - (career.ratedAt ?? now)) / DAY;
  const rated = rate(ratingOf(career), [{ opponent: ratingOf(opponent), score: SCORE[outcome] }], idleDays);
  const ratedDuels = career.ratedDuels + 1;
  return {
    ...career,
    rating: rated.rating,
    ratingDeviation: rated.deviation,
    ratingVolatility: rated.volatility,
    ratedAt: now,
    ratedDuels,
    ranked: career.ranked || (ratedDuels >= RANKED_AFTER.duels && peopleFaced >= RANKED_AFTER.opponents),
  };
}

function ratingOf(career: Career): Rating {
  return { rating: career.rating, deviation: career.ratingDeviation, volatility: career.ratingVolatility };
}
