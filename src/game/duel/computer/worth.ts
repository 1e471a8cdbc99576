import { Random } from '../../random.ts';
import { CONDITIONS, type ConditionId } from '../conditions.ts';
import { withCondition } from '../fighter.ts';
import { positionOf, startDuel } from '../rules.ts';
import type { HeldCondition, Position } from '../types.ts';
import { expectation } from './outcomes.ts';

/** Enough that nobody is knocked out while a condition is tried. */
const TRIAL_HEALTH = 1000;
/** Each round can multiply the outcomes to visit. */
const MOST_ROUNDS = 5;

/** The health that a condition gains or loses its bearer, on average, while both sides trade Strikes. */
export function healthWorth(id: ConditionId): number {
  const { worth, lasts, lasting, stacksTo } = CONDITIONS[id];
  if (worth !== undefined) return worth;
  const rounds = lasting || stacksTo ? MOST_ROUNDS : Math.min(lasts + 1, MOST_ROUNDS);
  return leadAfter(trial(withCondition([], id)), 2 * rounds) - leadAfter(trial([]), 2 * rounds);
}

/** The bearer moves second, so that its first turn starts with the condition on it. */
function trial(conditions: readonly HeldCondition[]): Position {
  const opening = startDuel({ mode: 'tactics', random: Random.fromSeed(0).state });
  const fighter = { ...opening.fighters[0], health: TRIAL_HEALTH, maxHealth: TRIAL_HEALTH, conditions: [] };
  return positionOf({ ...opening, toMove: 0, fighters: [fighter, { ...fighter, conditions }] });
}

function leadAfter(position: Position, lastTurn: number): number {
  if (position.outcome || position.turn > lastTurn) return position.fighters[1].health - position.fighters[0].health;
  return expectation(position, 'strike', 1, (after) => leadAfter(after, lastTurn));
}
