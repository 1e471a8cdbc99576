import { judgeFor } from '../../src/game/duel/computer/evaluate.ts';
import { expectation } from '../../src/game/duel/computer/outcomes.ts';
import type { PlayedDuel } from './play.ts';

const EVERY_FACE = Number.POSITIVE_INFINITY;

/**
 * What the dice added to seat 0's chance of winning, over a duel played at full power. Each move's luck averages zero
 * however poor the judge is, so a score less its luck has the score's mean, and a narrower spread.
 */
export function luckIn({ turns }: PlayedDuel): number {
  const judge = judgeFor(turns[0].position);
  let luck = 0;
  for (const [index, { action, position }] of turns.entries()) {
    if (action?.type !== 'move') continue;
    luck += judge(position) - expectation(turns[index - 1].position, action.move, EVERY_FACE, judge);
  }
  return luck;
}
