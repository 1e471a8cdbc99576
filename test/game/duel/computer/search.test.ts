import { expect, test } from '@jest/globals';
import { evaluate, logistic, weightsFrom } from '../../../../src/game/duel/computer/evaluate.ts';
import { conditionFeature, FEATURE_NAMES, featuresOf } from '../../../../src/game/duel/computer/features.ts';
import { expectation } from '../../../../src/game/duel/computer/outcomes.ts';
import { appraise } from '../../../../src/game/duel/computer/search.ts';
import { FITTED_WEIGHTS } from '../../../../src/game/duel/computer/weights.ts';
import { MOVE_IDS } from '../../../../src/game/duel/moves.ts';
import type { Position } from '../../../../src/game/duel/types.ts';
import { classWith, duel, playMany } from '../scenario.ts';

const EVERY_FACE = 100;

test('every fitted weight belongs to a feature', () => {
  expect(FEATURE_NAMES).toEqual(expect.arrayContaining(Object.keys(FITTED_WEIGHTS)));
});

test('the features, weighted, give the judgement', () => {
  const position = duel({ own: { health: 70, guard: 1 }, foe: { mana: 10, poison: 2 }, turn: 55 });
  const weights = weightsFrom(FITTED_WEIGHTS);
  const logOdds = featuresOf(position).reduce((sum, feature, index) => sum + feature * weights[index], 0);
  expect(logistic(logOdds)).toBeCloseTo(evaluate(position), 10);
});

test.each(['guard', 'poison', 'paralysis'] as const)(
  'with no fitted weight, %s is valued within a third of it',
  (id) => {
    const { [conditionFeature(id)]: fitted, ...others } = FITTED_WEIGHTS;
    const guessed = weightsFrom(others)[FEATURE_NAMES.indexOf(conditionFeature(id))];
    expect(Math.abs(guessed / fitted - 1)).toBeLessThan(1 / 3);
  },
);

test('mana for a move counts only for a fighter who carries it', () => {
  const leadWith = (moves) => featuresOf(duel({ own: { moves } }))[FEATURE_NAMES.indexOf('can pay for fireball')];
  expect([leadWith(['fireball']), Math.sign(leadWith(['strike']))]).toEqual([0, -1]);
});

test('the search weighs the moves that each side carries', () => {
  const facing = (moves) =>
    appraise(duel({ own: { health: 20, moves: ['strike'] }, foe: { health: 20, moves } }), 3000);
  expect(facing(['strike', 'fireball'])).toEqual([{ move: 'strike', chance: 0 }]);
  expect(facing(['strike'])[0].chance).toBeGreaterThan(0.5);
});

test('a position is worth the same from either seat', () => {
  const position = duel({ own: { health: 70, poison: 2 }, foe: { mana: 10, guard: 1 } });
  const mirrored = evaluate({ ...position, toMove: 1, fighters: [position.fighters[1], position.fighters[0]] });
  expect(evaluate(position) + mirrored).toBeCloseTo(1, 10);
});

test.each(MOVE_IDS)('the outcomes foreseen for %s add up to one and agree with real duels', (move) => {
  const scenario = {
    own: { classId: classWith(move), health: 60, paralysis: 1, poison: 1 },
    foe: { poison: 2, hex: 2 },
  };
  const lead = ({ fighters }: Position) => fighters[0].health - fighters[1].health;
  const foreseen = new Set<number>();
  const total = expectation(duel(scenario), move, EVERY_FACE, (after) => Math.sign(foreseen.add(lead(after)).size));
  expect(total).toBeCloseTo(1, 10);
  expect(new Set(playMany(scenario, move).map(({ state }) => lead(state))).size).toBeGreaterThan(foreseen.size * 0.8);
  for (const { state } of playMany(scenario, move)) expect(foreseen).toContain(lead(state));
});

test('outcomes are weighed by their chance', () => {
  const asleep = expectation(duel(), 'lullaby', 1, ({ toMove }) => 1 - toMove);
  const knockedOut = expectation(duel({ foe: { health: 11 } }), 'strike', EVERY_FACE, ({ outcome }) =>
    outcome ? 1 : 0,
  );
  expect([asleep, knockedOut]).toEqual([expect.closeTo(0.75), expect.closeTo(0.4)]);
});

test.each([200, 1000, 5000])('a search judges no more positions than its budget of %i', (budget) => {
  for (const position of [duel(), duel({ own: { health: 30, paralysis: 1 } }), duel({ own: { mana: 0 } })]) {
    let judged = 0;
    appraise(position, budget, (leaf) => {
      judged += 1;
      return evaluate(leaf);
    });
    expect(judged).toBeGreaterThan(0);
    expect(judged).toBeLessThanOrEqual(budget);
  }
});
