import { type Dice, Turn } from '../turn.ts';
import type { MoveId, Position } from '../types.ts';

/** A roll's range is cut into this many bands, each stood for by its middle. Enough bands make it exact. */
type Bands = number;

/** Dice that take one path through a turn's luck, then the next, like an odometer. */
class BranchingDice implements Dice {
  probability = 1;
  readonly #bands: Bands;
  readonly #path: { taken: number; ways: number }[] = [];
  #thrown = 0;

  constructor(bands: Bands) {
    this.#bands = bands;
  }

  int(min: number, max: number): number {
    const faces = max - min + 1;
    const ways = Math.min(faces, this.#bands);
    const band = ways === 1 ? 0 : this.#branch(ways);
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
    for (let last = this.#path.at(-1); last; last = this.#path.at(-1)) {
      last.taken += 1;
      if (last.taken < last.ways) return true;
      this.#path.pop();
    }
    return false;
  }

  #branch(ways: number): number {
    const fork = this.#path[this.#thrown++];
    if (!fork) this.#path.push({ taken: 0, ways });
    return fork?.taken ?? 0;
  }
}

/** The mean of `score` over every way that luck can take a move, played at full power by the real rules. */
export function expectation(
  position: Position,
  move: MoveId,
  bands: Bands,
  score: (after: Position) => number,
): number {
  const dice = new BranchingDice(bands);
  let total = 0;
  do {
    const after = new Turn(position, dice).move(move, 'full');
    total += dice.probability * score(after);
  } while (dice.nextPath());
  return total;
}
