import { lusolve } from 'mathjs';
import { logistic } from '../../src/game/duel/computer/evaluate.ts';

export interface Sample {
  /** Those that are not 0. */
  features: { index: number; value: number }[];
  /** The winning chance of the fighter to move. */
  target: number;
}

/** Draws a weight toward where it started, which is all that holds one whose feature is rare. */
const RIDGE = 0.2;
const NEWTON_STEPS = 8;
/** The most that one step moves a weight. From a poor start, full steps overshoot further each time. */
const LONGEST_STEP = 1.5;

/** Ridge logistic regression by Newton's method. Only the weights at the `free` indexes move. */
export function fitLogistic(start: Float64Array, samples: Sample[], free: number[]): Float64Array {
  const weights = start.slice();
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = weights.map((weight, index) => RIDGE * (weight - start[index]));
    const hessian = Array.from(weights, (_, row) => weights.map((_, column) => (row === column ? RIDGE : 0)));
    for (const { features, target } of samples) {
      const chance = logistic(features.reduce((sum, { index, value }) => sum + value * weights[index], 0));
      for (const row of features) {
        gradient[row.index] += (chance - target) * row.value;
        const curvature = chance * (1 - chance) * row.value;
        for (const column of features) hessian[row.index][column.index] += curvature * column.value;
      }
    }
    const change = lusolve(
      free.map((row) => free.map((column) => hessian[row][column])),
      free.map((row) => gradient[row]),
    ) as number[][];
    const damping = Math.min(1, LONGEST_STEP / Math.max(...change.flat().map(Math.abs)));
    for (const [place, index] of free.entries()) weights[index] -= damping * change[place][0];
  }
  return weights;
}
