import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { rankTeams, smallestTeam } from '../../../src/game/quiz/teams.ts';

const count = (right: number, members: number) => ({ right, members });
const scoresOf = (rounds) => rankTeams(2, rounds).map(({ team, rank, score }) => [team, rank, score]);

test('teams of 2 and 9 with the same accuracy score the same, however it falls over the rounds', () => {
  const rounds = [1, 8, 2, 7, 4, 5].map((right) => [count(1, 2), count(right, 9)]);
  expect(scoresOf(rounds)).toEqual([
    ['red', 1, 3],
    ['blue', 1, 3],
  ]);
});

test('neither the size of a team nor the order of its rounds changes its score', () => {
  const round = fc.integer({ min: 1, max: 30 }).chain((members) => fc.tuple(fc.nat(members), fc.constant(members)));
  fc.assert(
    fc.property(fc.array(round, { maxLength: 25 }), fc.integer({ min: 2, max: 9 }), (played, times) => {
      const larger = played.toReversed().map(([right, members]) => count(right * times, members * times));
      const [red, blue] = rankTeams(
        2,
        played.map(([right, members], index) => [count(right, members), larger[index]]),
      );
      expect([blue.rank, blue.score]).toEqual([1, red.score]);
      expect(Math.abs(red.score - played.reduce((sum, [right, members]) => sum + right / members, 0))).toBeLessThan(
        0.006,
      );
    }),
    { seed: 1 },
  );
});

test('a round in which a team had no members gives it nothing', () => {
  expect(
    scoresOf([
      [count(0, 0), count(1, 3)],
      [count(1, 4), count(0, 3)],
    ]),
  ).toEqual([
    ['blue', 1, 0.33],
    ['red', 2, 0.25],
  ]);
});

test('the smallest team is the first of those as small', () => {
  expect(smallestTeam([count(0, 2), count(1, 1), count(0, 1)])).toBe('blue');
});
