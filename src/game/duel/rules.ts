import { MAX_HEALTH, MAX_MANA } from '../character/character.ts';
import { Random, type RandomState } from '../random.ts';
import { Arena, positionOf } from './arena.ts';
import { CLASSES, type ClassId, FIRST_CLASS } from './classes.ts';
import type { ConditionId } from './conditions.ts';
import { canAfford, otherSeat, withCondition } from './fighter.ts';
import { type MoveId, RULES_VERSION } from './moves.ts';
import { giveUp, makeMove, missTurn, startFight } from './turn.ts';
import type {
  Applied,
  DuelAction,
  DuelEvent,
  DuelRefusal,
  Fighter,
  HeldCondition,
  Mode,
  Position,
  RulesState,
  Vitals,
} from './types.ts';

export { positionOf } from './arena.ts';
export { otherSeat } from './fighter.ts';

/** What a fighter brings to a duel. A classic duel takes none of it. */
export interface Side {
  classId?: ClassId;
  /** Each at its usual count, unless it is given with one. */
  conditions?: readonly (ConditionId | HeldCondition)[];
  maxHealth?: number;
}

export interface DuelSetup {
  mode: Mode;
  random: RandomState;
  /** For the tower and the Spire: the player, who moves first and pays nothing for it, then the foe. */
  vitals?: [Vitals, Vitals];
  foeMaxHealth?: number;
  sides?: [Side, Side];
}

export function startDuel({ mode, random: seed, vitals, foeMaxHealth, sides }: DuelSetup): RulesState {
  const random = new Random(seed);
  const [own, foe] = mode === 'classic' || !sides ? [] : sides;
  const fighters: Position['fighters'] = [
    newFighter(mode, { ...own }, vitals?.[0]),
    newFighter(mode, { maxHealth: foeMaxHealth, ...foe }, vitals?.[1]),
  ];
  const drawn = mode !== 'classic' && !vitals;
  const toMove = drawn && random.chance(0.5) ? 1 : 0;
  const [first, second] = [fighters[toMove], fighters[otherSeat(toMove)]];
  if (drawn) {
    first.mana = CLASSES[first.classId].openingMana.first;
    second.mana = CLASSES[second.classId].openingMana.second;
  }
  if (mode !== 'classic') second.conditions = withCondition(second.conditions, 'guard');
  const opening = startFight(new Arena({ mode, turn: 1, toMove, fighters, outcome: null }, random));
  return { ...opening, random: random.state };
}

export function applyAction(state: RulesState, action: DuelAction): Applied {
  const refusal = refusalOf(state, action);
  if (refusal) return { ok: false, refusal };
  const random = new Random(state.random);
  const events: DuelEvent[] = [];
  const arena = new Arena(positionOf(state), random, events);
  if (action.type === 'move') makeMove(arena, action.move, state.mode === 'sums' ? action.power : 'full');
  else if (action.type === 'miss') missTurn(arena);
  else if (action.type === 'forfeit') giveUp(arena, action.seat);
  else arena.defeat(action.seat, 'putAway');
  return { ok: true, state: { ...arena.position, random: random.state }, events };
}

/** Whether a later version began the duel. Today's rules carry on any earlier one. */
export function hasNewerRules({ rulesVersion }: { rulesVersion: number }): boolean {
  return rulesVersion > RULES_VERSION;
}

/** The moves that a fighter starts with. */
export function movesOf(mode: Mode, classId: ClassId): readonly MoveId[] {
  return mode === 'classic' ? ['strike'] : CLASSES[classId].moves;
}

/** What the fighter to move can pay for; nothing once the duel is over. */
export function legalMoves(position: Position): MoveId[] {
  const fighter = position.fighters[position.toMove];
  return position.outcome ? [] : fighter.moves.filter((move) => canAfford(fighter, move));
}

function refusalOf(position: Position, action: DuelAction): DuelRefusal | null {
  if (position.outcome) return 'duelOver';
  if (action.type === 'forfeit') return null;
  if (action.seat !== position.toMove) return 'notYourTurn';
  if (action.type !== 'move' || legalMoves(position).includes(action.move)) return null;
  if (position.fighters[action.seat].moves.includes(action.move)) return 'notEnoughMana';
  return position.mode === 'classic' ? 'moveNotInMode' : 'moveNotCarried';
}

function newFighter(mode: Mode, side: Side, vitals?: Vitals): Fighter {
  const { classId = FIRST_CLASS, conditions = [], maxHealth = MAX_HEALTH } = side;
  return {
    health: Math.min(vitals?.health ?? maxHealth, maxHealth),
    mana: vitals?.mana ?? MAX_MANA,
    maxHealth,
    classId,
    moves: movesOf(mode, classId),
    conditions: conditions.reduce<Fighter['conditions']>(
      (held, one) => (typeof one === 'string' ? withCondition(held, one) : withCondition(held, one.id, one.left)),
      [],
    ),
    movesMade: 0,
    missedInARow: 0,
  };
}
