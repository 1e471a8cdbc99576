import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Random } from '../../src/game/random.ts';

test('a generator restored from its state draws what the original would have', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const original = Random.fromSeed(seed);
      original.fraction();
      const restored = new Random(original.state);
      expect([restored.int(1, 1e6), restored.fraction()]).toEqual([original.int(1, 1e6), original.fraction()]);
    }),
    { seed: 1 },
  );
});

test('neighbouring seeds give unrelated first draws', () => {
  const heads = Array.from({ length: 2000 }, (_, seed) => Random.fromSeed(seed).chance(0.5)).filter(Boolean);
  expect(heads.length).toBeGreaterThan(920);
  expect(heads.length).toBeLessThan(1080);
});
