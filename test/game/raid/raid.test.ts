import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BOSS_IDS, BOSSES, RAID_MOVES } from '../../../src/game/raid/bosses.ts';
import { blowRange, clash, PARTY_HEALTH, STRENGTH } from '../../../src/game/raid/clash.ts';
import { advance, MAX_ROUNDS, newRaid, RAID_ENDINGS, SILENCES_TO_END } from '../../../src/game/raid/raid.ts';
import { actionsIn, NEW_RAIDER, withAction } from '../../../src/game/raid/raider.ts';
import { prizeFor, taperedXp } from '../../../src/game/raid/rewards.ts';
import { Random } from '../../../src/game/random.ts';
import { raidCodec } from '../../../src/store/raid/codec.ts';

const RUNS = { seed: 16, numRuns: 100 };
/** The countdown, and for each round its silences, its close and its report. */
const MOST_STEPS = 1 + MAX_ROUNDS * (SILENCES_TO_END + 1);

const action = fc.record({
  move: fc.constantFrom(...RAID_MOVES),
  strength: fc.constantFrom(...Object.values(STRENGTH)),
});
const opening = fc
  .tuple(fc.constantFrom(...BOSS_IDS), fc.nat())
  .map(([boss, seed]) => newRaid({ boss }, Random.fromSeed(seed).state, 0));
/** What the party does at each step, repeated as long as the raid lasts. */
const script = fc.array(fc.array(action, { maxLength: 6 }), { minLength: 1, maxLength: 12 });

function playOut(first, steps, actionsOf = (actions, _round) => actions) {
  const states = [first];
  for (let step = 0; step < MOST_STEPS && states.at(-1).phase !== 'ended'; step++) {
    const raid = states.at(-1);
    states.push(advance(raid, actionsOf(steps[step % steps.length], raid.round), 0));
  }
  return states;
}

describe('whatever the party does', () => {
  test('the raid ends, with both healths in range, and reads back as it was stored', () => {
    fc.assert(
      fc.property(opening, script, (first, steps) => {
        const states = playOut(first, steps);
        const { phase, ending, bossHealth, partyHealth, round } = states.at(-1);
        expect(phase).toBe('ended');
        expect([ending === 'won', ending === 'fallen']).toEqual([bossHealth === 0, partyHealth === 0]);
        expect(round).toBeLessThanOrEqual(MAX_ROUNDS);
        expect(states.filter((raid) => raid.bossHealth > BOSSES[raid.boss].health)).toEqual([]);
        expect(states.filter((raid) => raid.partyHealth > PARTY_HEALTH)).toEqual([]);
        expect(states.map((raid) => raidCodec.decode(raidCodec.encode(raid)))).toEqual(states);
      }),
      RUNS,
    );
  });

  test('idle members change nothing, whether they only joined or acted in an earlier round', () => {
    fc.assert(
      fc.property(opening, script, fc.array(action, { minLength: 1, maxLength: 20 }), (first, steps, earlier) => {
        const withIdlers = (actions, round) =>
          actionsIn(round, [
            { ...NEW_RAIDER, seenRound: round, heldStrength: STRENGTH.wrong },
            ...actions.map((one) => withAction(NEW_RAIDER, round, one)),
            ...earlier.map((one) => withAction(NEW_RAIDER, round - 1, one)),
          ]);
        expect(playOut(first, steps, withIdlers)).toEqual(playOut(first, steps));
      }),
      RUNS,
    );
  });

  test('thirty times as many members who do the same have the same fight', () => {
    fc.assert(
      fc.property(opening, script, (first, steps) => {
        expect(playOut(first, steps, (actions) => Array(30).fill(actions).flat())).toEqual(playOut(first, steps));
      }),
      RUNS,
    );
  });
});

describe('a round', () => {
  const round = (boss, intent, move, strength: number = STRENGTH.right, fight = {}) =>
    clash(
      { boss, intent, round: 1, bossHealth: 100, partyHealth: 70, ...fight },
      [{ move, strength }],
      Random.fromSeed(4),
    );

  test('a wrong answer does half of what a right one does', () => {
    for (const [move, effect] of Object.entries({ attack: 'dealt', heal: 'healed', guard: 'blocked' })) {
      const [right, wrong] = Object.values(STRENGTH).map((strength) => round('golem', 'crush', move, strength)[effect]);
      expect(right).toBeGreaterThan(10);
      expect(wrong).toBe(Math.ceil(right / 2));
    }
  });

  test('a boss that falls does not strike', () => {
    expect(round('golem', 'crush', 'attack', STRENGTH.right, { bossHealth: 5 })).toMatchObject({ dealt: 5, taken: 0 });
  });

  test('venom passes a guard, a mirror turns attacks back, and a bite feeds the Count', () => {
    expect(round('hydra', 'venom', 'guard')).toEqual({ ...round('hydra', 'venom', 'heal'), healed: 0 });
    expect(round('count', 'mirror', 'attack')).toMatchObject({ dealt: 0, taken: 30 });
    const { taken, drained } = round('count', 'drain', 'heal');
    expect([drained > 0, drained]).toEqual([true, taken]);
  });

  test('a blow stays within its warning, which for the Hydra grows', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: MAX_ROUNDS }), (seed, number) => {
        const fight = { boss: 'hydra', intent: 'venom', round: number, bossHealth: 200, partyHealth: 100 } as const;
        const { taken } = clash(fight, [{ move: 'attack', strength: 5 }], Random.fromSeed(seed));
        const { min, max } = blowRange(fight);
        expect([taken >= min, taken <= max, max]).toEqual([true, true, 27 + 3 * number]);
      }),
      RUNS,
    );
  });
});

describe('rewards', () => {
  test('a whole raid of wrong answers pays less than one right answer adds, and joining pays nothing', () => {
    for (const ending of RAID_ENDINGS) {
      expect(prizeFor(ending, { ...NEW_RAIDER, answered: MAX_ROUNDS })).toBeLessThanOrEqual(2);
      expect(prizeFor(ending, NEW_RAIDER)).toBe(0);
    }
  });

  test('a day’s prizes taper', () => {
    expect([0, 50, 80, 100, 200, 300, 5000].map((earlier) => taperedXp(40, earlier))).toEqual([
      40, 40, 30, 20, 10, 4, 4,
    ]);
    expect([0, 1].map((prize) => taperedXp(prize, 5000))).toEqual([0, 1]);
  });
});
