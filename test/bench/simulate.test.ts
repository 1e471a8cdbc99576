import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';

/** A process of its own, since the simulation takes over the clocks and timers. It rejects if a check fails. */
async function tracesOf(...options: string[]): Promise<string[]> {
  const command = ['--import', 'tsx', 'bench/simulate.ts', '--crashes', '4', '--members', '6', ...options];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return [...stdout.matchAll(/^seed \d+: trace (\w+)$/gm)].map(([, trace]) => trace);
}

test('a seed gives the same trace alone as after another, and another seed gives another', async () => {
  const [[first, second], replayed] = await Promise.all([
    tracesOf('--seed', '1', '--runs', '2'),
    tracesOf('--seed', '2', '--runs', '1'),
  ]);
  expect(replayed).toEqual([second]);
  expect(first).not.toBe(second);
}, 180_000);
