import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { SkippingClock } from '../../src/playground/skipping-clock.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { type OpenPlayground, openPlayground } from './open.ts';

let playground: OpenPlayground;

beforeEach(async () => {
  playground = await openPlayground();
});

afterEach(() => playground.close());

async function ask(path: string, query = {}, method = 'GET') {
  const headers = { connection: 'close' };
  return (await fetch(`${playground.url}${path}?${new URLSearchParams(query)}`, { method, headers })).json();
}

test('the bot’s own suggestions reach the command box, and give way to the next option', async () => {
  const [{ id: member }] = await ask('/members');
  const offered = async (line) => (await ask('/suggestions', { member, line })).items.map((item) => item.line);
  expect(await offered('/admin settings timezone:berl')).toEqual(['/admin settings timezone:Europe/Berlin ']);
  expect(await offered('/admin settings timezone:Europe/Berlin tea')).toEqual([
    '/admin settings timezone:Europe/Berlin teacher_role:',
  ]);
});

test('skipped time stays skipped when the playground is started again', async () => {
  const start = playground.clock.now();
  expect(await ask('/skip', { minutes: 60 }, 'POST')).toEqual({ now: start + 60 * 60_000 });
  await playground.restart();
  expect(await ask('/skip', { minutes: 1 }, 'POST')).toEqual({ now: start + 61 * 60_000 });
  for (const minutes of ['-5', 'soon', '99999'])
    expect(await ask('/skip', { minutes }, 'POST')).toHaveProperty('error');
});

test('a skip runs the timers that it passes, once, and brings the others nearer', () => {
  const base = new ManualClock();
  const clock = new SkippingClock(base);
  const ran = [];
  for (const seconds of [30, 10, 20, 50]) clock.after(seconds * 1000, () => ran.push(seconds));
  clock.after(5000, () => ran.push('cancelled'))();
  clock.skip(25_000);
  expect(ran).toEqual([10, 20]);
  base.advance(5000);
  expect(ran).toEqual([10, 20, 30]);
  base.advance(60_000);
  expect(ran).toEqual([10, 20, 30, 50]);
});
