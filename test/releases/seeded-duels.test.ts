import { describe, expect, test } from '@jest/globals';
import { chooseMove } from '../../src/game/duel/computer/choose.ts';
import { applyAction, legalMoves, startDuel } from '../../src/game/duel/rules.ts';
import { Random } from '../../src/game/random.ts';
import { RELEASES, recordedLines } from './recordings.ts';
import { digestOf, playDuel } from './seeded-play.ts';

const TODAY = { startDuel, applyAction, legalMoves, chooseMove, Random };

/** Where today's duel leaves the recorded one, with what happens there today. */
function firstDifference({ plan, digests }): string[] {
  const recorded = digests.split(' ');
  const steps = playDuel(TODAY, plan);
  const at = recorded.findIndex((digest, index) => !steps[index] || digestOf(steps[index]) !== digest);
  return at < 0 ? [] : [`${JSON.stringify(plan)} differs at step ${at}: ${JSON.stringify(steps[at])}`];
}

describe.each(RELEASES)('seeded duels of release %s', (release) => {
  const duels = recordedLines(release, 'seeded-duels.jsonl');

  test.each([...new Set(duels.map(({ group }) => group))])('%s: the same moves, events, health and mana', (group) => {
    const differences = duels.filter((duel) => duel.group === group).flatMap(firstDifference);
    expect({ count: differences.length, first: differences.slice(0, 3) }).toEqual({ count: 0, first: [] });
  });
});
