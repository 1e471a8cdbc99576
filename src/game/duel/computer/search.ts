import { legalMoves } from '../rules.ts';
import type { MoveId, Position } from '../types.ts';
import { evaluate } from './evaluate.ts';
import { expectation } from './outcomes.ts';

export interface Appraisal {
  move: MoveId;
  /** Of the fighter to move winning after it. */
  chance: number;
}

/** With this little health a roll can decide the duel, so the first move's rolls are split into low, middle and high. */
const CLOSE_HEALTH = 40;
const CLOSE_BANDS = 3;

/**
 * Expectimax over the legal moves, one move deeper at a time while the node budget allows.
 * It always looks at least one move ahead. The best move comes first.
 */
export function appraise(
  position: Position,
  budget: number,
  judge: (leaf: Position) => number = evaluate,
): Appraisal[] {
  let moves = legalMoves(position);
  const bands = position.fighters.some(({ health }) => health <= CLOSE_HEALTH) ? CLOSE_BANDS : 1;
  let nodes = 0;

  function chanceOf(node: Position, depth: number): number {
    nodes += 1;
    if (depth === 0 || node.outcome || nodes > budget) return judge(node);
    let best = node.toMove === 0 ? 0 : 1;
    for (const move of legalMoves(node)) {
      const chance = expectation(node, move, 1, (after) => chanceOf(after, depth - 1));
      best = node.toMove === 0 ? Math.max(best, chance) : Math.min(best, chance);
    }
    return best;
  }

  let appraisals: Appraisal[] = [];
  for (let depth = 0, lastSize = 1; ; depth++) {
    const before = nodes;
    const deeper = moves.map((move) => {
      const chance = expectation(position, move, bands, (after) => chanceOf(after, depth));
      return { move, chance: tidy(position.toMove === 0 ? chance : 1 - chance) };
    });
    if (depth > 0 && nodes > budget) return appraisals;
    // The sort is stable, so of two sure wins the one seen first, which is the quicker, stays ahead.
    appraisals = deeper.sort((one, other) => other.chance - one.chance);
    moves = appraisals.map(({ move }) => move);
    const size = nodes - before;
    const seenToTheEnd = depth > 0 && size === lastSize;
    const nextSize = depth === 0 ? size * moves.length : (size * size) / lastSize;
    if (seenToTheEnd || nodes + nextSize > budget) return appraisals;
    lastSize = size;
  }
}

/** The first of the best. There must be at least one. */
export function bestOf(appraisals: readonly Appraisal[]): Appraisal {
  return appraisals.reduce((best, next) => (next.chance > best.chance ? next : best));
}

/** Sums of probabilities drift in their last digits, which would split ties and stray outside 0 to 1. */
function tidy(chance: number): number {
  return Math.abs(Math.round(chance * 1e9)) / 1e9;
}
