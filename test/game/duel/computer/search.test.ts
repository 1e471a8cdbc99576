import { expect, test } from '@jest/globals';
import { evaluate, FEATURE_NAMES, featuresOf } from '../../../../src/game/duel/computer/evaluate.ts';
import { expectation } from '../../../../src/game/duel/computer/outcomes.ts';
import { appraise } from '../../../../src/game/duel/computer/search.ts';
import { WEIGHTS } from '../../../../src/game/duel/computer/weights.ts';
import { MOVE_IDS, type Position } from '../../../../src/game/duel/types.ts';
import { duel, playMany } from '../scenario.ts';

const EVERY_FACE = 100;

test('every feature has a name and a fitted weight', () => {
  expect(featuresOf(duel())).toHaveLength(FEATURE_NAMES.length);
  expect(WEIGHTS).toHaveLength(FEATURE_NAMES.length);
});

test('a position is worth the same from either seat', () => {
  const position = duel({ own: { health: 70, poisonTurns: 2 }, foe: { mana: 10, guarding: true } });
  const mirrored = evaluate({ ...position, toMove: 1, fighters: [position.fighters[1], position.fighters[0]] });
  expect(evaluate(position) + mirrored).toBeCloseTo(1, 10);
});

test.each(MOVE_IDS)('the outcomes foreseen for %s add up to one and agree with real duels', (move) => {
  const scenario = { own: { health: 60, paralysed: true, poisonTurns: 1 }, foe: { poisonTurns: 2 } };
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
  for (const position of [duel(), duel({ own: { health: 30, paralysed: true } }), duel({ own: { mana: 0 } })]) {
    let judged = 0;
    appraise(position, budget, (leaf) => {
      judged += 1;
      return evaluate(leaf);
    });
    expect(judged).toBeGreaterThan(0);
    expect(judged).toBeLessThanOrEqual(budget);
  }
});
