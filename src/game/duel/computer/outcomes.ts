import { Arena } from '../arena.ts';
import type { MoveId } from '../moves.ts';
import { makeMove } from '../turn.ts';
import type { Dice, Position } from '../types.ts';

/** A roll's range is cut into this many bands, each stood for by its middle. Enough bands make it exact. */
type Bands = number;

interface Fork {
  taken: number;
  ways: number;
}

/** Dice that take one path through a turn's luck, then the next, like an odometer. */
class BranchingDice implements Dice {
  probability = 1;
  bands: Bands = 1;
  readonly #path: Fork[] = [];
  /** How much of the path is in use. */
  #forks = 0;
  #thrown = 0;

  int(min: number, max: number): number {
    const faces = max - min + 1;
    if (this.bands === 1 || faces === 1) return min + (faces >> 1);
    const ways = Math.min(faces, this.bands);
    const band = this.#branch(ways);
    this.probability /= ways;
    return min + Math.floor(((band + 0.5) * faces) / ways);
  }

  chance(probability: number): boolean {
    const happens = this.#branch(2) === 0;
    this.probability *= happens ? probability : 1 - probability;
    return happens;
  }

  /** False once every path has been taken. */
  nextPath(): boolean {
    this.probability = 1;
    this.#thrown = 0;
    for (; this.#forks > 0; this.#forks--) {
      const last = this.#path[this.#forks - 1] as Fork;
      last.taken += 1;
      if (last.taken < last.ways) return true;
    }
    return false;
  }

  #branch(ways: number): number {
    if (this.#thrown === this.#forks) this.#path[this.#forks++] = { taken: 0, ways };
    return (this.#path[this.#thrown++] as Fork).taken;
  }
}

/** Dice that have taken every path are as good as new, and new ones cost the search time. */
const spareDice: BranchingDice[] = [];

/** The mean of `score` over every way that luck can take a move, played at full power by the real rules. */
export function expectation(
  position: Position,
  move: MoveId,
  bands: Bands,
  score: (after: Position) => number,
): number {
  const dice = spareDice.pop() ?? new BranchingDice();
  dice.bands = bands;
  let total = 0;
  do {
    const after = makeMove(new Arena(position, dice), move, 'full');
    total += dice.probability * score(after);
  } while (dice.nextPath());
  spareDice.push(dice);
  return total;
}

/**
 * As `expectation` with one band, for the last move of each line from `root`. These are most of a search, and `score`
 * keeps none of their positions, so one arena serves them all.
 */
export function lastMoveExpectation(
  root: Position,
  score: (after: Position) => number,
): (position: Position, move: MoveId) => number {
  const dice = new BranchingDice();
  const arena = new Arena(root, dice);
  return (position, move) => {
    let total = 0;
    do {
      const after = makeMove(arena.restart(position), move, 'full');
      total += dice.probability * score(after);
    } while (dice.nextPath());
    return total;
  };
}
