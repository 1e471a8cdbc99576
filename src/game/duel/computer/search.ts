import { canAfford } from '../fighter.ts';
import type { MoveId } from '../moves.ts';
import { legalMoves, positionOf } from '../rules.ts';
import type { Position } from '../types.ts';
import { type Judge, judgeFor } from './evaluate.ts';
import { expectation, lastMoveExpectation } from './outcomes.ts';
import { Seen } from './seen.ts';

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
export function appraise(root: Position, budget: number, judge: Judge = judgeFor(root)): Appraisal[] {
  const position = positionOf(root);
  let moves = legalMoves(position);
  const bands = position.fighters.some(({ health }) => health <= CLOSE_HEALTH) ? CLOSE_BANDS : 1;
  const seen = new Seen();
  let nodes = 0;

  function leaf(node: Position): number {
    nodes += 1;
    return judge(node);
  }

  const lastMove = lastMoveExpectation(position, leaf);

  function scorerAt(depth: number): Judge {
    return depth === 0 ? leaf : (node) => chanceOf(node, depth);
  }

  function chanceOf(node: Position, depth: number): number {
    if (node.outcome || nodes >= budget) return leaf(node);
    nodes += 1;
    const known = seen.find(node, depth);
    if (known) {
      // Counted all the same: the budget sets how deep the computer looks, and so how well it plays.
      nodes += known.size;
      return known.chance;
    }
    const before = nodes;
    let best = node.toMove === 0 ? 0 : 1;
    const below = scorerAt(depth - 1);
    const fighter = node.fighters[node.toMove];
    for (let index = 0; index < fighter.moves.length; index++) {
      const move = fighter.moves[index] as MoveId;
      if (!canAfford(fighter, move)) continue;
      const chance = depth === 1 ? lastMove(node, move) : expectation(node, move, 1, below);
      best = node.toMove === 0 ? Math.max(best, chance) : Math.min(best, chance);
    }
    seen.add({ position: node, depth, chance: best, size: nodes - before });
    return best;
  }

  let appraisals: Appraisal[] = [];
  for (let depth = 0, lastSize = 1; ; depth++) {
    const before = nodes;
    const deeper = moves.map((move) => {
      const chance = expectation(position, move, bands, scorerAt(depth));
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
