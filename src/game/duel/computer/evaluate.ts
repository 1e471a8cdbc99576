import { MAX_HEALTH } from '../../character/character.ts';
import { positionOf } from '../arena.ts';
import { CLASS_IDS, type ClassId, FIRST_CLASS } from '../classes.ts';
import { CONDITION_IDS } from '../conditions.ts';
import type { Position } from '../types.ts';
import { conditionFeature, FEATURE_NAMES, logOddsIn, type Weights } from './features.ts';
import { FITTED_WEIGHTS } from './weights.ts';
import { healthWorth } from './worth.ts';

type Fitted = Readonly<Record<string, number>>;

const HEALTH_WORTH = new Map(CONDITION_IDS.map((id) => [conditionFeature(id), healthWorth(id)]));

/** A condition that the fit has not seen on a class counts as the health that it is worth. */
export function weightsFrom(fitted: Readonly<Partial<Record<ClassId, Fitted>>>): Weights {
  const ofClass = (own: Fitted = {}): Float64Array =>
    Float64Array.from(
      FEATURE_NAMES,
      (name) => own[name] ?? ((own.health ?? 0) * (HEALTH_WORTH.get(name) ?? 0)) / MAX_HEALTH,
    );
  // A class that it has not seen is judged as the first is.
  return Object.fromEntries(CLASS_IDS.map((id) => [id, ofClass(fitted[id] ?? fitted[FIRST_CLASS])])) as Weights;
}

const WEIGHTS = weightsFrom(FITTED_WEIGHTS);

/** Seat 0's chance of winning, judged without looking ahead. A draw counts half. */
export type Judge = (position: Position) => number;

/** A judge for the duel that `start` is a position of. */
export function judgeFor(start: Position, weights: Weights = WEIGHTS): Judge {
  const logOdds = logOddsIn(start, weights);
  return (position) => {
    if (position.outcome) return position.outcome.winner === null ? 0.5 : 1 - position.outcome.winner;
    const chance = logistic(logOdds(position));
    return position.toMove === 0 ? chance : 1 - chance;
  };
}

export function evaluate(position: Position): number {
  return judgeFor(position)(positionOf(position));
}

export function logistic(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}
