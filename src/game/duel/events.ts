import type { ConditionId } from './conditions.ts';
import { MOVES, type MoveId } from './moves.ts';
import type { DuelEvent, Power, Seat } from './types.ts';

// Events are stored and exported, so those of Heal and Guard keep their released shapes, which name no move.

export function healedEvent(seat: Seat, move: MoveId, power: Power, amount: number): DuelEvent {
  return move === 'heal' ? { type: 'healed', seat, power, amount } : { type: 'healed', seat, move, power, amount };
}

export function usedEvent(seat: Seat, move: MoveId, power: Power): DuelEvent {
  return move === 'guard' ? { type: 'guarded', seat, power } : { type: 'used', seat, move, power };
}

/** Whether these events are those of a quick move, after which its maker moved again. */
export function keptTheTurn(events: readonly DuelEvent[]): boolean {
  return events.some((event) => event.type === 'attacked' && MOVES[event.move].quick && event.power !== 'fizzled');
}

export function hurtType<Id extends ConditionId>(condition: Id): `${Id}Hurt` {
  return `${condition}Hurt`;
}

export function conditionThatHurt(type: `${ConditionId}Hurt`): ConditionId {
  return type.slice(0, -'Hurt'.length) as ConditionId;
}
