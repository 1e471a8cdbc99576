import { MAX_HEALTH, MAX_MANA } from '../../character/character.ts';
import type { ClassId } from '../classes.ts';
import { CONDITION_IDS, CONDITIONS, type ConditionId, rankOf } from '../conditions.ts';
import { otherSeat, shieldOf, stacksOf } from '../fighter.ts';
import { MOVE_IDS, MOVES, type MoveId, TURN_LIMIT } from '../moves.ts';
import type { Fighter, HeldCondition, Position } from '../types.ts';

const CLOSING_TURNS = 12;
const FINISHING_HEALTH = 50;

/** What each feature is worth to a fighter of each class, in the order of `FEATURE_NAMES`. */
export type Weights = Readonly<Record<ClassId, Float64Array>>;

/** `unit` is how much of a feature its weight is for. */
const VITAL_FEATURES = [
  { name: 'being of this class', unit: 1 },
  { name: 'having the move', unit: 1 },
  { name: 'health', unit: MAX_HEALTH },
  { name: 'health, near the turn limit', unit: MAX_HEALTH * CLOSING_TURNS },
  { name: 'mana', unit: MAX_MANA },
  { name: 'mana, when near the maximum', unit: MAX_MANA * MAX_MANA },
  { name: 'mana that there is time to spend', unit: MAX_MANA * FINISHING_HEALTH },
  { name: 'stacks borne, by the health that is left', unit: MAX_HEALTH },
];

/** Being able to pay for a move: as such, or for each stack of the foe's that it needs, or by the health it would avenge. */
interface MoveFeature {
  name: string;
  move: MoveId;
  cost: number;
  needs: ConditionId | undefined;
  avenges: boolean;
  pierces: readonly ConditionId[] | undefined;
}

const MOVE_FEATURES = MOVE_IDS.flatMap((move): MoveFeature[] => {
  const { cost, worthSavingFor, consumes, surerOn, avenges, pierces } = MOVES[move];
  const feature = (name: string, needs?: ConditionId, avenging = false): MoveFeature => ({
    name,
    move,
    cost,
    needs,
    avenges: avenging,
    pierces,
  });
  return [
    ...(worthSavingFor ? [feature(`can pay for ${move}`)] : []),
    ...(consumes ? [feature(`can consume ${consumes.condition} with ${move}`, consumes.condition)] : []),
    ...(surerOn ? [feature(`can use ${surerOn.condition} with ${move}`, surerOn.condition)] : []),
    ...(avenges ? [feature(`lost health to pay back with ${move}`, undefined, true)] : []),
  ];
});

/** The tables of moves and conditions add their own. */
export const FEATURE_NAMES: readonly string[] = [
  ...VITAL_FEATURES.map(({ name }) => name),
  ...MOVE_FEATURES.map(({ name }) => name),
  ...CONDITION_IDS.map(conditionFeature),
];

const FIRST_CONDITION = FEATURE_NAMES.length - CONDITION_IDS.length;
const STACKS = CONDITION_IDS.map((id) => CONDITIONS[id].stacksTo !== undefined);

export function conditionFeature(id: ConditionId): string {
  return `has ${id}`;
}

/**
 * Gives the log odds that the fighter to move wins: what its features are worth, less what its foe's are. It serves
 * every position of one duel, whose fighters keep their classes and moves.
 */
export function logOddsIn({ fighters }: Position, weights: Weights): (position: Position) => number {
  const valuations = [valuationOf(fighters[0], weights), valuationOf(fighters[1], weights)] as const;

  return ({ fighters, toMove, turn }) => {
    const own = fighters[toMove];
    const foe = fighters[otherSeat(toMove)];
    const ours = valuations[toMove];
    const theirs = valuations[otherSeat(toMove)];
    const closing = Math.max(0, turn - (TURN_LIMIT - CLOSING_TURNS));
    const lead = ours.tempo + scoreOf(own, foe, ours) - scoreOf(foe, own, theirs);
    // The less health is left, the fewer turns luck has to undo a lead.
    const stakes = Math.sqrt(MAX_HEALTH / (own.health + foe.health));
    return stakes * lead + closing * (ours.lateHealth * own.health - theirs.lateHealth * foe.health);
  };
}

/** One fighter's weights, each for a single point, and only for the moves that it has. */
interface Valuation {
  base: number;
  tempo: number;
  health: number;
  lateHealth: number;
  mana: number;
  fullMana: number;
  usableMana: number;
  stacks: number;
  arsenal: readonly { feature: MoveFeature; weight: number }[];
  perTimeLeft: readonly number[];
}

function valuationOf({ classId, moves }: Fighter, all: Weights): Valuation {
  const weights = all[classId];
  const [base = 0, tempo = 0, health = 0, lateHealth = 0, mana = 0, fullMana = 0, usableMana = 0, stacks = 0] =
    VITAL_FEATURES.map(({ unit }, index) => (weights[index] ?? 0) / unit);
  const arsenal = MOVE_FEATURES.map((feature, index) => ({
    feature,
    weight: weights[VITAL_FEATURES.length + index] ?? 0,
  })).filter(({ feature }) => moves.includes(feature.move));
  const perTimeLeft = CONDITION_IDS.map((id, rank) => (weights[FIRST_CONDITION + rank] ?? 0) / CONDITIONS[id].lasts);
  return { base, tempo, health, lateHealth, mana, fullMana, usableMana, stacks, arsenal, perTimeLeft };
}

function scoreOf(fighter: Fighter, foe: Fighter, valuation: Valuation): number {
  const { health, mana, conditions } = fighter;
  const { arsenal, perTimeLeft } = valuation;
  const healthLeft = Math.min(health, foe.health);
  const perMana =
    valuation.mana + valuation.fullMana * mana + valuation.usableMana * Math.min(healthLeft, FINISHING_HEALTH);
  let score = valuation.base + valuation.health * health + perMana * mana;
  for (let index = 0; index < arsenal.length; index++) {
    const { feature, weight } = arsenal[index] as Valuation['arsenal'][number];
    const { cost, needs, avenges, pierces } = feature;
    if (mana < cost) continue;
    if (needs) score += shieldOf(foe, pierces) ? 0 : weight * stacksOf(foe, needs);
    else score += avenges ? (weight * (fighter.maxHealth - health)) / MAX_HEALTH : weight;
  }
  for (let index = 0; index < conditions.length; index++) {
    const { id, left } = conditions[index] as HeldCondition;
    const rank = rankOf(id);
    score += left * ((perTimeLeft[rank] ?? 0) + (STACKS[rank] ? valuation.stacks * healthLeft : 0));
  }
  return score;
}
