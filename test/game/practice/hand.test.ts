import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { firstDeal, stepOn } from '../../../src/game/practice/hand.ts';
import { Random } from '../../../src/game/random.ts';

test('a sitting holds at most 50 questions, and is dealt each of its list once before any comes again', () => {
  fc.assert(
    fc.property(fc.oneof(fc.integer({ min: 1, max: 120 }), fc.constant(5000)), fc.nat(), (size, seed) => {
      let { positions, walk } = firstDeal(Random.fromSeed(seed), size);
      expect(positions).toHaveLength(Math.min(50, size));
      while (positions.length < size) {
        walk = stepOn(walk);
        positions.push(walk.position);
      }
      expect([new Set(positions).size, Math.min(...positions), Math.max(...positions)]).toEqual([size, 0, size - 1]);
    }),
    { seed: 1 },
  );
});
