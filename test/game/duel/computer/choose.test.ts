import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { EASY, HARD, NORMAL, winRate } from '../../../../bench/balance/play.ts';
import { CLASSES } from '../../../../src/game/duel/classes.ts';
import { chooseMove, computerPower, type Mind } from '../../../../src/game/duel/computer/choose.ts';
import { legalMoves } from '../../../../src/game/duel/rules.ts';
import { COMPUTER_DIFFICULTIES, type Position } from '../../../../src/game/duel/types.ts';
import { Random } from '../../../../src/game/random.ts';
import { FLOORS } from '../../../../src/game/tower/floors.ts';
import { anyDuel, duel, SEEDS, shareOf } from '../scenario.ts';

function choices(position: Position, mind: Mind) {
  const seeds = SEEDS.slice(0, mind.difficulty === 'hard' ? 3 : 80);
  return new Set(seeds.map((seed) => chooseMove(position, mind, Random.fromSeed(seed))));
}

test('every mind plays a legal move in any position', () => {
  const minds = [...COMPUTER_DIFFICULTIES.map((difficulty) => ({ difficulty })), ...FLOORS.map(({ mind }) => mind)];
  const random = Random.fromSeed(1);
  fc.assert(
    fc.property(anyDuel, fc.constantFrom<Mind>(...minds), (turns, mind) => {
      for (const { position } of turns.slice(0, -1)) {
        expect(legalMoves(position)).toContain(chooseMove(position, mind, random));
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});

describe.each(['normal', 'hard'] as const)('%s', (difficulty) => {
  test('takes a sure knockout', () => {
    expect(choices(duel({ foe: { health: 22 } }), { difficulty })).toEqual(new Set(['fireball']));
  });

  test('never heals at full health, even when far ahead', () => {
    expect(choices(duel(), { difficulty })).not.toContain('heal');
    expect(choices(duel({ foe: { health: 45, mana: 0 } }), { difficulty })).not.toContain('heal');
  });
});

test('hard heals when poison would otherwise finish it', () => {
  const position = duel({ own: { health: 4, poison: 2 }, foe: { health: 45, mana: 0 } });
  expect(choices(position, { difficulty: 'hard' })).toEqual(new Set(['heal']));
});

test('hard takes the quicker of two sure wins', () => {
  const position = duel({ foe: { health: 13, mana: 0 } });
  expect(choices(position, { difficulty: 'hard' })).toEqual(new Set(['fireball']));
});

test('easy may play anything', () => {
  expect(choices(duel(), { difficulty: 'easy' })).toEqual(new Set(CLASSES.adventurer.moves));
});

test('each difficulty beats the one below', () => {
  const random = Random.fromSeed(1);
  expect(winRate([NORMAL, EASY], 100, random)).toBeGreaterThan(0.7);
  expect(winRate([HARD, NORMAL], 40, random)).toBeGreaterThan(0.5);
});

describe('a style', () => {
  const mind: Mind = { difficulty: 'easy', style: { knows: ['guard'], habits: { heal: 'hurt' } } };

  test('keeps to Strike and the moves it knows', () => {
    expect(choices(duel(), mind)).toEqual(new Set(['strike', 'guard']));
  });

  test('follows a habit on its cue, if it can pay', () => {
    expect(choices(duel({ own: { health: 50 } }), mind)).toEqual(new Set(['heal']));
    expect(choices(duel({ own: { health: 50, mana: 19 } }), mind)).not.toContain('heal');
  });
});

test.each([
  ['easy', 0.55],
  ['normal', 0.75],
  ['hard', 0.9],
] as const)('in sums, %s is right %f of the time', (difficulty, rate) => {
  const random = Random.fromSeed(1);
  const powers = Array.from({ length: 2000 }, () => computerPower(difficulty, random));
  expect(shareOf(powers, (power) => power !== 'fizzled')).toBeCloseTo(rate, 1);
  expect(new Set(powers).size).toBe(3);
});
