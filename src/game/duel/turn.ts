import type { Arena } from './arena.ts';
import { type ConditionId, hooksOf } from './conditions.ts';
import { healedEvent, usedEvent } from './events.ts';
import { has, otherSeat, resistanceTo, shieldOf, stacksOf, withCondition } from './fighter.ts';
import type { Blow, Range } from './hooks.ts';
import { CLASSIC_ATTACK, type Move, type MoveId, moveOf, POWER_SCALE, TURN_LIMIT } from './moves.ts';
import type { Mode, Position, Power, Seat } from './types.ts';

// The order of a turn. Real duels and the computer's search both run this, on actions known to be legal.

const MISSES_TO_LOSE = 2;

const ON_FIGHT_START = hooksOf('onFightStart');
const ON_TURN_START = hooksOf('onTurnStart');
const ON_ATTACK = hooksOf('onAttack');
const ON_ACT = hooksOf('onAct');
const ON_HIT = hooksOf('onHit');
const AFTER_HIT = hooksOf('afterHit');
const AFTER_ATTACK = hooksOf('afterAttack');

export function moveIn(mode: Mode, id: MoveId): Move {
  return mode === 'classic' ? CLASSIC_ATTACK : moveOf(id);
}

export function startFight(arena: Arena): Position {
  arena.run(ON_FIGHT_START, 0, undefined);
  arena.run(ON_FIGHT_START, 1, undefined);
  return arena.position;
}

export function makeMove(arena: Arena, id: MoveId, power: Power): Position {
  const { position } = arena;
  const seat = position.toMove;
  const fighter = position.fighters[seat];
  const move = moveIn(position.mode, id);
  const { damage, healing, manaGain } = move;
  fighter.movesMade += 1;
  fighter.missedInARow = 0;

  const blow = { id, cost: move.cost, strength: 1, extra: 0 };
  if (fighter.conditions.length > 0) {
    if (damage) arena.run(ON_ATTACK, seat, blow);
    if (!arena.turnLost) arena.run(ON_ACT, seat, blow);
    if (arena.turnLost || position.outcome) return passTurn(arena);
  }

  if (move.cost > 0) arena.changeMana(seat, -move.cost);
  if (move.accuracy !== undefined && !arena.dice.chance(chanceFor(arena, move, move.accuracy))) {
    arena.log?.push({ type: 'missed', seat, move: id, power });
    return passTurn(arena);
  }
  const vengeance = move.avenges ? Math.floor((fighter.maxHealth - fighter.health) / move.avenges) : 0;
  const shield = damage && attack(arena, id, move, roll(arena, damage, power, vengeance), blow, power);
  if (healing) heal(arena, id, roll(arena, healing, power), power);
  if (!damage && !healing) arena.log?.push(usedEvent(seat, id, power));
  if (power !== 'fizzled') changeConditions(arena, move, shield);
  if (manaGain) arena.changeMana(seat, scale(manaGain, power));
  return passTurn(arena, move.quick && power !== 'fizzled');
}

export function missTurn(arena: Arena): Position {
  const seat = arena.position.toMove;
  const fighter = arena.position.fighters[seat];
  fighter.missedInARow += 1;
  arena.log?.push({ type: 'turnLost', seat, cause: 'clock' });
  arena.run(ON_ACT, seat, undefined);
  if (fighter.missedInARow >= MISSES_TO_LOSE) arena.defeat(seat, 'timeout');
  return passTurn(arena);
}

export function giveUp(arena: Arena, seat: Seat): Position {
  arena.log?.push({ type: 'forfeited', seat });
  arena.defeat(seat, 'forfeit');
  return passTurn(arena);
}

function chanceFor({ position }: Arena, { surerOn }: Move, usual: number): number {
  return surerOn && has(position.fighters[otherSeat(position.toMove)], surerOn.condition) ? surerOn.chance : usual;
}

/** Returns the condition that shielded the foe, if one did. */
function attack(
  arena: Arena,
  move: MoveId,
  record: Move,
  rolled: number,
  blow: Blow,
  power: Power,
): ConditionId | undefined {
  const seat = arena.position.toMove;
  const target = otherSeat(seat);
  const foe = arena.position.fighters[target];
  const potent = power !== 'fizzled';
  const pierced = potent ? record.pierces : undefined;
  const shield = shieldOf(foe, pierced);
  const guarded = shield !== undefined;
  if (foe.conditions.length > 0) arena.run(ON_HIT, target, blow, pierced);

  const { consumes, drains, steals } = record;
  const ignited = potent && !guarded && consumes !== undefined && has(foe, consumes.condition);
  const bonus = ignited ? consumes.bonus * stacksOf(foe, consumes.condition) : 0;
  const damage = arena.wound(target, amountOf(rolled, blow) + bonus);
  arena.log?.push({ type: 'attacked', seat, move, power, damage, guarded, ignited });
  arena.fallIfSpent(target);
  if (drains && potent) heal(arena, move, Math.floor(damage * drains), power);
  if (steals && potent && !guarded) {
    const stolen = Math.min(steals, foe.mana);
    arena.changeMana(target, -stolen);
    arena.changeMana(seat, stolen);
  }

  const hit = { id: move, cost: blow.cost, damage };
  if (foe.conditions.length > 0) arena.run(AFTER_HIT, target, hit);
  if (ignited && has(foe, consumes.condition)) arena.end(target, consumes.condition, 'ignited');
  if (arena.position.fighters[seat].conditions.length > 0) arena.run(AFTER_ATTACK, seat, hit);
  return shield;
}

function heal(arena: Arena, move: MoveId, rolled: number, power: Power): void {
  const seat = arena.position.toMove;
  const amount = arena.mend(seat, rolled);
  arena.log?.push(healedEvent(seat, move, power, amount));
}

function changeConditions(arena: Arena, move: Move, shield?: ConditionId): void {
  const { inflicts, cures, eases, grants } = move;
  const seat = arena.position.toMove;
  const fighter = arena.position.fighters[seat];
  if (inflicts && !arena.position.outcome)
    inflict(arena, inflicts.condition, chanceFor(arena, move, inflicts.chance), shield);
  if (cures && has(fighter, cures)) arena.end(seat, cures, 'cured');
  if (eases && has(fighter, eases)) ease(arena, eases);
  if (!grants) return;
  if (has(fighter, grants)) fighter.conditions = withCondition(fighter.conditions, grants);
  else arena.start(seat, grants);
}

function ease(arena: Arena, effect: ConditionId): void {
  const seat = arena.position.toMove;
  const fighter = arena.position.fighters[seat];
  const left = stacksOf(fighter, effect) - 1;
  arena.log?.push({ type: 'effectEased', seat, effect });
  if (left > 0) fighter.conditions = withCondition(fighter.conditions, effect, left);
  else arena.end(seat, effect, 'expired');
}

function inflict(arena: Arena, effect: ConditionId, chance: number, shield?: ConditionId): void {
  const seat = otherSeat(arena.position.toMove);
  const resisting = shield ?? resistanceTo(arena.position.fighters[seat], effect);
  if (resisting || (chance < 1 && !arena.dice.chance(chance))) {
    arena.log?.push({ type: 'effectResisted', seat, effect, cause: resisting ?? 'luck' });
  } else arena.start(seat, effect);
}

/** Runs on to the next fighter who can act, or to the end of the duel. */
function passTurn(arena: Arena, movesAgain = false): Position {
  const { position } = arena;
  position.turn += 1;
  if (position.outcome) return position;
  if (position.turn > TURN_LIMIT) {
    const lead = position.fighters[0].health - position.fighters[1].health;
    position.outcome = { winner: lead === 0 ? null : lead > 0 ? 0 : 1, reason: 'turnLimit' };
    return position;
  }
  if (movesAgain) return position;
  const seat = otherSeat(position.toMove);
  position.toMove = seat;
  arena.turnLost = false;
  if (position.fighters[seat].conditions.length === 0) return position;
  arena.run(ON_TURN_START, seat, undefined);
  return arena.turnLost && !position.outcome ? passTurn(arena) : position;
}

function roll({ dice }: Arena, { min, max }: Range, power: Power, added = 0): number {
  return scale(dice.int(min, max) + added, power);
}

function amountOf(rolled: number, { strength, extra }: Blow): number {
  return Math.max(0, Math.floor(rolled * strength) + extra);
}

function scale(amount: number, power: Power): number {
  return power === 'full' ? amount : Math.round(amount * POWER_SCALE[power]);
}
