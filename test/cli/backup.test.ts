import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { dumpDatabase } from '../support/database.ts';
import { folderWith } from './fixtures.ts';
import { expectFault, sumdown } from './program.ts';
import { storeGuild } from './storage.ts';

test('restore goes back to the backup, and says where it kept what it replaced', async () => {
  const folder = folderWith({ '.env': 'DISCORD_TOKEN=a bad token is no obstacle' });
  const path = join(folder, 'data/sumdown.db');
  await storeGuild(path, '111');
  const before = await dumpDatabase(`file:${path}`);
  expect(await sumdown(['backup', 'my backups/a.db'], {}, folder)).toMatchObject({ code: 0, stderr: '' });
  await storeGuild(path, '222');
  const after = await dumpDatabase(`file:${path}`);

  const { code, stdout } = await sumdown(['restore', 'my backups/a.db'], {}, folder);
  expect(code).toBe(0);
  expect(await dumpDatabase(`file:${path}`)).toBe(before);
  expect(await dumpDatabase(`file:${/kept in (.*);/.exec(stdout)[1]}`)).toBe(after);
});

test.each([
  [['backup', 'a.db'], {}, /There is no SQLite file at/],
  [['backup', 'a.db'], { DATABASE_URL: 'postgresql://me@127.0.0.1/sumdown' }, /pg_dump/],
  [['restore', 'notes.txt'], {}, /notes\.txt is not a database/],
  [['copy', 'a.db'], {}, /nowhere to copy to: give it a postgresql:\/\/ URL/],
  [['copy', 'postgresql://me@127.0.0.1/sumdown', 'a.db'], {}, /give the file first/],
  [['copy', 'a.db', 'mysql://me@127.0.0.1/sumdown'], {}, /then a postgresql:\/\/ URL/],
])('%j with %j is refused in one line', async (args, env, message) => {
  expectFault(await sumdown(args, env, folderWith({ 'notes.txt': 'Not a database.'.repeat(20) })), message);
});
