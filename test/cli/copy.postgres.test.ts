import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createTestDatabase, onPostgres, type TestDatabase } from '../support/database.ts';
import { folderWith } from './fixtures.ts';
import { sumdown } from './program.ts';
import { storeGuild } from './storage.ts';

let target: TestDatabase;

beforeEach(async () => {
  target = await createTestDatabase();
});
afterEach(() => target.drop());

test.each([
  ['both as arguments', 'old.db', (url) => [['old.db', url], {}]],
  ['the target in DATABASE_URL', 'old.db', (url) => [['old.db'], { DATABASE_URL: url }]],
  ['the source in DATABASE_URL', 'old.db', (url) => [[url], { DATABASE_URL: 'file:old.db' }]],
  ['no argument', 'data/sumdown.db', (url) => [[], { DATABASE_URL: url }]],
])('copy with %s moves the rows and does not show the password', async (_how, file, given) => {
  const folder = folderWith();
  await storeGuild(join(folder, file), '111');
  const [operands, env] = given(target.url);

  const result = await sumdown(['copy', ...operands], env, folder);
  expect(result).toEqual({ code: 0, stdout: expect.stringMatching(/^ +1 {2}Guild$/m), stderr: '' });
  expect(result.stdout).not.toContain(new URL(target.url).password);
  expect(await onPostgres(target.url, 'SELECT id FROM "Guild"')).toEqual([{ id: '111' }]);
});
