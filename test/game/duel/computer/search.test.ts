import { expect, test } from '@jest/globals';
import { CLASS_IDS } from '../../../../src/game/duel/classes.ts';
import { evaluate, weightsFrom } from '../../../../src/game/duel/computer/evaluate.ts';
import { conditionFeature, FEATURE_NAMES, logOddsIn } from '../../../../src/game/duel/computer/features.ts';
import { expectation } from '../../../../src/game/duel/computer/outcomes.ts';
import { appraise } from '../../../../src/game/duel/computer/search.ts';
import { FITTED_WEIGHTS } from '../../../../src/game/duel/computer/weights.ts';
import { MOVE_IDS } from '../../../../src/game/duel/moves.ts';
import type { Position } from '../../../../src/game/duel/types.ts';
import { classWith, duel, playMany } from '../scenario.ts';

const EVERY_FACE = 100;

const logOddsBy = (position: Position, fitted) => logOddsIn(position, weightsFrom(fitted))(position);

test('every fitted weight belongs to a feature', () => {
  expect(FEATURE_NAMES).toEqual(expect.arrayContaining(Object.values(FITTED_WEIGHTS).flatMap(Object.keys)));
  expect(Object.keys(FITTED_WEIGHTS)).toEqual(CLASS_IDS);
});

test('each fighter is judged by the weights of its class', () => {
  const fitted = { adventurer: { health: 1 }, knight: { health: 2 } };
  const lead = (own, foe) => Math.sign(logOddsBy(duel({ own: { classId: own }, foe: { classId: foe } }), fitted));
  expect([lead('knight', 'adventurer'), lead('adventurer', 'knight'), lead('witch', 'adventurer')]).toEqual([1, -1, 0]);
});

test.each(['guard', 'poison', 'paralysis'] as const)(
  'with no fitted weight, %s is valued within a third of it',
  (id) => {
    const { [conditionFeature(id)]: fitted, ...others } = FITTED_WEIGHTS.adventurer;
    const guessed = weightsFrom({ adventurer: others }).adventurer[FEATURE_NAMES.indexOf(conditionFeature(id))];
    expect(Math.abs(guessed / fitted - 1)).toBeLessThan(1 / 3);
  },
);

test('mana for a move counts only for a fighter who carries it', () => {
  const leadWith = (moves) => logOddsBy(duel({ own: { moves } }), { adventurer: { 'can pay for fireball': 1 } });
  expect([leadWith(['fireball']), Math.sign(leadWith(['strike']))]).toEqual([0, -1]);
});

test('the search weighs the moves that each side carries', () => {
  const facing = (moves) =>
    appraise(duel({ own: { health: 20, moves: ['strike'] }, foe: { health: 20, moves } }), 3000);
  expect(facing(['strike', 'fireball'])).toEqual([{ move: 'strike', chance: 0 }]);
  expect(facing(['strike'])[0].chance).toBeGreaterThan(0.5);
});

test('a position is worth the same from either seat', () => {
  const position = duel({ own: { classId: 'witch', health: 70, poison: 2 }, foe: { mana: 10, guard: 1, hex: 2 } });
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
