import { comfortLevel, type Skill } from '../questions/skill.ts';
import type { Question } from '../questions/types.ts';
import type { Manner } from './manner.ts';
import { factAsked, type Mastery, stateOf } from './mastery.ts';

/** About twenty minutes of honest practice, so that neither speed nor idle hours decide the week. */
export const DAILY_CAP = 50;
/**
 * How many rungs below a level are near it. Practice asks from up to one below the estimate. The proven level stays
 * at the top of a lucky run, so an honest player is often asked from further below that.
 */
const NEAR = { estimate: 1.5, proven: 3.5 };

/** The weekly points earned on one day. */
export interface DayPoints {
  /** Days since 1970. */
  pointsDay: number;
  dayPoints: number;
}

/** What was known of the member, in the question's topic, before they answered. */
export interface Ability {
  estimate: Skill;
  proven: number;
  mastery: Mastery;
}

export function pointsToday({ pointsDay, dayPoints }: DayPoints, today: number): number {
  return pointsDay >= today ? dayPoints : 0;
}

/** An answer from before midnight may be stored after one from the new day, so the day never goes back. */
export function withPoint(points: DayPoints, today: number): DayPoints {
  return { pointsDay: Math.max(points.pointsDay, today), dayPoints: pointsToday(points, today) + 1 };
}

/** Whether a right answer is of the kind that earns a weekly point, the cap aside. */
export function deservesPoint(
  { question, chosen, hinted, repeated }: Manner & { question: Question },
  ability: Ability,
  severalPlayers: boolean,
): boolean {
  return !chosen && !hinted && !repeated && (severalPlayers || stretches(question, ability));
}

/** Misses on purpose sink the estimate at once but the proven level only slowly, so a question must be near both. */
function stretches(question: Question, { estimate, proven, mastery }: Ability): boolean {
  // The top rungs of the tables are a few facts, which anyone can learn by heart.
  const fact = question.topic === 'tables' && factAsked(question);
  if (fact && stateOf(mastery, fact) === 'mastered') return false;
  return question.level >= Math.max(comfortLevel(estimate) - NEAR.estimate, proven - NEAR.proven);
}
