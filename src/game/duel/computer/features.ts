import { MAX_HEALTH, MAX_MANA } from '../../character/character.ts';
import { CONDITION_IDS, CONDITIONS, type ConditionId, rankOf } from '../conditions.ts';
import { has, otherSeat, shieldOf } from '../fighter.ts';
import { MOVE_IDS, MOVES, type MoveId, TURN_LIMIT } from '../moves.ts';
import type { Fighter, HeldCondition, Position } from '../types.ts';

const CLOSING_TURNS = 12;
const FINISHING_HEALTH = 50;

/** `unit` is how much of a feature its weight is for. */
const VITAL_FEATURES = [
  { name: 'having the move', unit: 1 },
  { name: 'health', unit: MAX_HEALTH },
  { name: 'health, near the turn limit', unit: MAX_HEALTH * CLOSING_TURNS },
  { name: 'mana', unit: MAX_MANA },
  { name: 'mana, when near the maximum', unit: MAX_MANA * MAX_MANA },
  { name: 'mana that there is time to spend', unit: MAX_MANA * FINISHING_HEALTH },
];

/** Being able to pay for a move, and with `consumes` to get its bonus too. */
interface MoveFeature {
  name: string;
  move: MoveId;
  cost: number;
  consumes: ConditionId | undefined;
  pierces: ConditionId | undefined;
}

const MOVE_FEATURES = MOVE_IDS.flatMap((move): MoveFeature[] => {
  const { cost, worthSavingFor, consumes, pierces } = MOVES[move];
  const feature = (name: string, consumed?: ConditionId): MoveFeature => ({
    name,
    move,
    cost,
    consumes: consumed,
    pierces,
  });
  return [
    ...(worthSavingFor ? [feature(`can pay for ${move}`)] : []),
    ...(consumes ? [feature(`can consume ${consumes.condition} with ${move}`, consumes.condition)] : []),
  ];
});

/** The order of the weights. The tables of moves and conditions add their own. */
export const FEATURE_NAMES: readonly string[] = [
  ...VITAL_FEATURES.map(({ name }) => name),
  ...MOVE_FEATURES.map(({ name }) => name),
  ...CONDITION_IDS.map(conditionFeature),
];

const FIRST_CONDITION = FEATURE_NAMES.length - CONDITION_IDS.length;
const SINGLE_WEIGHTS = FEATURE_NAMES.map((name) => Float64Array.from(FEATURE_NAMES, (other) => Number(other === name)));

export function conditionFeature(id: ConditionId): string {
  return `has ${id}`;
}

/** A fighter's features that come from its moves, each with its weight. */
type Arsenal = readonly { feature: MoveFeature; weight: number }[];

/**
 * Gives the log odds that the fighter to move wins: its lead in each feature, weighted and summed. It serves every
 * position of one duel, whose fighters keep their moves.
 */
export function logOddsIn({ fighters }: Position, weights: Float64Array): (position: Position) => number {
  const arsenals = [arsenalOf(fighters[0], weights), arsenalOf(fighters[1], weights)] as const;
  const [tempo = 0, health = 0, lateHealth = 0, mana = 0, fullMana = 0, usableMana = 0] = VITAL_FEATURES.map(
    ({ unit }, index) => (weights[index] ?? 0) / unit,
  );
  const perTimeLeft = CONDITION_IDS.map((id, rank) => (weights[FIRST_CONDITION + rank] ?? 0) / CONDITIONS[id].lasts);

  return ({ fighters, toMove, turn }) => {
    const own = fighters[toMove];
    const foe = fighters[otherSeat(toMove)];
    const closing = Math.max(0, turn - (TURN_LIMIT - CLOSING_TURNS));
    const timeLeft = Math.min(own.health, foe.health, FINISHING_HEALTH);
    const healthLead = own.health - foe.health;
    const manaLead = own.mana - foe.mana;
    const lead =
      tempo +
      health * healthLead +
      (mana + fullMana * (own.mana + foe.mana) + usableMana * timeLeft) * manaLead +
      (scoreOf(own, foe, arsenals[toMove], perTimeLeft) - scoreOf(foe, own, arsenals[otherSeat(toMove)], perTimeLeft));
    // The less health is left, the fewer turns luck has to undo a lead.
    const stakes = Math.sqrt(MAX_HEALTH / (own.health + foe.health));
    return stakes * lead + lateHealth * closing * healthLead;
  };
}

/** The log odds are linear in the weights, so a feature is what they come to with that weight alone. */
export function featuresOf(position: Position): Float64Array {
  return Float64Array.from(SINGLE_WEIGHTS, (weights) => logOddsIn(position, weights)(position));
}

function arsenalOf({ moves }: Fighter, weights: Float64Array): Arsenal {
  const weighted = MOVE_FEATURES.map((feature, index) => ({
    feature,
    weight: weights[VITAL_FEATURES.length + index] ?? 0,
  }));
  return weighted.filter(({ feature }) => moves.includes(feature.move));
}

function scoreOf(fighter: Fighter, foe: Fighter, arsenal: Arsenal, perTimeLeft: readonly number[]): number {
  let score = 0;
  for (let index = 0; index < arsenal.length; index++) {
    const { feature, weight } = arsenal[index] as Arsenal[number];
    const { cost, consumes, pierces } = feature;
    if (fighter.mana >= cost && (!consumes || (has(foe, consumes) && !shieldOf(foe, pierces)))) score += weight;
  }
  for (let index = 0; index < fighter.conditions.length; index++) {
    const { id, left } = fighter.conditions[index] as HeldCondition;
    score += left * (perTimeLeft[rankOf(id)] ?? 0);
  }
  return score;
}
