import { expect, test } from '@jest/globals';
import { meanWithMargin } from '../../../bench/balance/figure.ts';
import { luckIn } from '../../../bench/balance/luck.ts';
import { asClasses, NORMAL, playDuel } from '../../../bench/balance/play.ts';
import { Random } from '../../../src/game/random.ts';

test('luck averages zero, even where one side mostly wins, and taking it out narrows the margin', () => {
  const random = Random.fromSeed(1);
  const striker = { choose: () => 'strike' as const };
  const play = (foe) => Array.from({ length: 300 }, () => playDuel([NORMAL, foe], random, asClasses('rogue', 'witch')));
  const [even, uneven] = [play(NORMAL), play(striker)];
  for (const duels of [even, uneven]) {
    const { value, margin } = meanWithMargin(duels.map(luckIn));
    expect(Math.abs(value)).toBeLessThan(1.5 * margin);
  }
  const plain = meanWithMargin(even.map(({ score }) => score));
  expect(meanWithMargin(even.map((duel) => duel.score - luckIn(duel))).margin).toBeLessThan(0.85 * plain.margin);
});
