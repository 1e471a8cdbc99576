import { type ConditionId, conditionOf, rankOf } from './conditions.ts';
import { type MoveId, moveOf } from './moves.ts';
import type { Fighter, HeldCondition, Seat } from './types.ts';

const NO_CONDITIONS: readonly HeldCondition[] = [];

// The computer's search lives in these functions. Counted loops stay small enough to be inlined, and `for of` does not.

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function canAfford({ mana }: Fighter, move: MoveId): boolean {
  return moveOf(move).cost <= mana;
}

/** How many more times the condition lasts: 0 if the fighter does not have it. */
export function timesLeft({ conditions }: Fighter, id: ConditionId): number {
  for (let index = 0; index < conditions.length; index++) {
    const held = conditions[index] as HeldCondition;
    if (held.id === id) return held.left;
  }
  return 0;
}

/** How high the condition is stacked: 1 for one that does not stack, and 0 if the fighter does not have it. */
export function stacksOf(fighter: Fighter, id: ConditionId): number {
  const left = timesLeft(fighter, id);
  return left > 1 && !conditionOf(id).stacksTo ? 1 : left;
}

export function has(fighter: Fighter, id: ConditionId): boolean {
  return timesLeft(fighter, id) > 0;
}

/** A new list, in the table's order, with the condition at that count. A count of 0 removes it. */
export function withCondition(
  conditions: readonly HeldCondition[],
  id: ConditionId,
  left: number = conditionOf(id).lasts,
): readonly HeldCondition[] {
  // Most fighters have one condition or none, and a list that grows is slow to make.
  const first = conditions[0];
  if (!first || (conditions.length === 1 && first.id === id)) return left > 0 ? [{ id, left }] : NO_CONDITIONS;
  if (conditions.length === 1 && left > 0)
    return rankOf(first.id) < rankOf(id) ? [first, { id, left }] : [{ id, left }, first];
  const changed: HeldCondition[] = [];
  let placed = left === 0;
  for (let index = 0; index < conditions.length; index++) {
    const held = conditions[index] as HeldCondition;
    if (held.id === id) continue;
    if (!placed && rankOf(held.id) > rankOf(id)) {
      changed.push({ id, left });
      placed = true;
    }
    changed.push(held);
  }
  if (!placed) changed.push({ id, left });
  return changed;
}

/** The condition that would make a hit count as guarded. */
export function shieldOf({ conditions }: Fighter, pierced?: readonly ConditionId[]): ConditionId | undefined {
  for (let index = 0; index < conditions.length; index++) {
    const { id } = conditions[index] as HeldCondition;
    if (conditionOf(id).shields && !pierced?.includes(id)) return id;
  }
  return undefined;
}

/** The condition that keeps another from being inflicted. */
export function resistanceTo({ conditions }: Fighter, incoming: ConditionId): ConditionId | undefined {
  for (let index = 0; index < conditions.length; index++) {
    const { id } = conditions[index] as HeldCondition;
    if (conditionOf(id).resists?.(conditionOf(incoming))) return id;
  }
  return undefined;
}

/** Field by field, so that every copy has one shape in the engine: a spread slows the search. */
export function copyOf(fighter: Fighter): Fighter {
  const { health, mana, maxHealth, classId, moves, conditions, movesMade, missedInARow } = fighter;
  return { health, mana, maxHealth, classId, moves, conditions, movesMade, missedInARow };
}

/** As `copyOf`, into a copy of the same fighter that is no longer needed. */
export function overwrite(copy: Fighter, { health, mana, conditions, movesMade, missedInARow }: Fighter): void {
  copy.health = health;
  copy.mana = mana;
  copy.conditions = conditions;
  copy.movesMade = movesMade;
  copy.missedInARow = missedInARow;
}
