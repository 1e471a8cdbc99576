import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** 128 bits as 32 hex digits. It lives in a game's state and is never shown to players. */
export type RandomState = string;

/** A seeded generator. Rules make one from their state, draw from it, and store `state` again. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(state: RandomState) {
    const words = [0, 8, 16, 24].map((start) => Number.parseInt(state.slice(start, start + 8), 16) | 0);
    this.#generator = xoroshiro128plusFromState(words);
  }

  /** The same number always gives the same draws. A week's Spire foes and a pupil's order of questions depend on that. */
  static fromSeed(seed: number): Random {
    const generator = xoroshiro128plus(seed);
    // Neighbouring seeds start out alike; a jump takes them apart.
    generator.jump();
    return new Random(toHex(generator.getState()));
  }

  get state(): RandomState {
    return toHex(this.#generator.getState());
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat64(this.#generator);
  }

  /** Both ends included. */
  int(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from');
    return items[this.int(0, items.length - 1)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.int(0, left.length - 1), 1));
  }
}

function toHex(words: readonly number[]): RandomState {
  return words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
