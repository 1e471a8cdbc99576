import { MAX_HEALTH, MAX_MANA } from '../../character.ts';
import { MOVES, POISON, TURN_LIMIT } from '../moves.ts';
import { otherSeat } from '../turn.ts';
import type { Fighter, Position } from '../types.ts';
import { WEIGHTS } from './weights.ts';

const TRAITS = 12;
/** For each of the two fighters, each trait as it counts early and late; then two for the position as a whole. */
export const FEATURE_COUNT = 4 * TRAITS + 2;
const CLOSING_TURNS = 12;

/** Fills `features` with what the weights multiply, seen by the fighter to move. */
export function describe(position: Position, features: Float64Array): void {
  const mover = position.fighters[position.toMove];
  const waiter = position.fighters[otherSeat(position.toMove)];
  // The less health is left, the fewer turns luck has to undo an edge.
  const late = 6 / Math.sqrt(mover.health + waiter.health + 20);
  describeFighter(mover, waiter, features, 0);
  describeFighter(waiter, mover, features, TRAITS);
  for (let trait = 0; trait < 2 * TRAITS; trait++) features[2 * TRAITS + trait] = (features[trait] as number) * late;
  const closing = Math.max(0, 1 - (TURN_LIMIT - position.turn) / CLOSING_TURNS);
  const lead = mover.health - waiter.health;
  features[4 * TRAITS] = (closing * lead) / MAX_HEALTH;
  features[4 * TRAITS + 1] = closing;
}

function describeFighter(fighter: Fighter, foe: Fighter, features: Float64Array, start: number): void {
  const health = fighter.health / MAX_HEALTH;
  const mana = fighter.mana / MAX_MANA;
  const fireballReady = fighter.mana >= MOVES.fireball.cost ? 1 : 0;
  features[start] = health;
  features[start + 1] = Math.sqrt(health);
  features[start + 2] = mana;
  features[start + 3] = mana * mana;
  features[start + 4] = fighter.mana >= MOVES.lullaby.cost ? 1 : 0;
  features[start + 5] = fireballReady;
  features[start + 6] = foe.poisonTurns > 0 && !foe.guarding ? fireballReady : 0;
  features[start + 7] = fighter.poisonTurns / POISON.turns;
  features[start + 8] = fighter.paralysed ? 1 : 0;
  features[start + 9] = fighter.guarding ? 1 : 0;
  features[start + 10] = fighter.alert ? 1 : 0;
  // Having the move is worth something by itself; the waiter's slot tells how deep its mana is against a guard.
  features[start + 11] = start === 0 ? 1 : foe.guarding ? mana : 0;
}

const scratch = new Float64Array(FEATURE_COUNT);

/** Seat 0's chance of winning, judged without looking ahead. A draw counts half. */
export function evaluate(position: Position, weights: readonly number[] = WEIGHTS): number {
  if (position.outcome) return position.outcome.winner === null ? 0.5 : 1 - position.outcome.winner;
  describe(position, scratch);
  let logOdds = 0;
  for (let index = 0; index < FEATURE_COUNT; index++)
    logOdds += (scratch[index] as number) * (weights[index] as number);
  return 1 / (1 + Math.exp(position.toMove === 0 ? -logOdds : logOdds));
}
