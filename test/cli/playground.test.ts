import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { folderWith } from './fixtures.ts';
import { expectFault, launch, sumdown, takePort } from './program.ts';

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\S*/;

test('with no token it says how to get one, and opens the playground on a database of its own', async () => {
  const folder = folderWith();
  const program = launch([], { PLAYGROUND_PORT: '0' }, folder);
  const page = await fetch(await program.printed(ADDRESS));
  expect([page.status, page.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);

  expect(await program.stop()).toEqual({ code: 0, stdout: expect.stringContaining('Reset Token'), stderr: '' });
  expect(readdirSync(join(folder, 'data')).filter((name) => name.endsWith('.db'))).toEqual(['playground.db']);
});

test("the playground opens whatever state the bot's own settings are in", async () => {
  const env = { PLAYGROUND_PORT: '0', DATABASE_URL: 'nonsense', SHARD_COUNT: 'many', NODE_ENV: 'production' };
  const program = launch(['playground'], env);
  await program.printed(ADDRESS);
  expect(await program.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});

test('a taken PLAYGROUND_PORT gets one line', async () => {
  const { port, release } = await takePort();
  expectFault(await sumdown(['playground'], { PLAYGROUND_PORT: port }), /PLAYGROUND_PORT/);
  await release();
});
