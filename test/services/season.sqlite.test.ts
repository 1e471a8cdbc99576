import { expect, test } from '@jest/globals';
import { playSeason } from '../../bench/balance/season/days.ts';
import { PLAYERS } from '../../bench/balance/season.ts';
import { Random } from '../../src/game/random.ts';

// The whole season takes minutes, and is `npm run balance -- season`.
test('a newcomer’s first quarter of an hour brings floors, a level and a badge', async () => {
  const [day] = await playSeason({ ...PLAYERS.weak, doesSums: true }, 1, Random.fromSeed(1));
  expect(day.news).toEqual(expect.arrayContaining(['floor 1', 'floor 3', 'badge firstWin']));
  expect(day.level).toBeGreaterThan(1);
  expect(day.highestFloor).toBeGreaterThan(1);
});
