import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { inspectDatabase } from '../../../src/store/database/inspect.ts';
import { openDatabase } from '../../../src/store/database/open.ts';
import { fill, guildIds, newFile, onSqlite, open, otherProcess, refusalOf } from './fixtures.ts';

test('missing folders are made, and the connection is durable, checks foreign keys and waits only briefly', async () => {
  const { client } = await open({ engine: 'sqlite', path: join(newFile().folder, 'a b', 'ç', 'sumdown.db') });
  const settings = await client.$queryRaw`
    SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_busy_timeout`;

  const FULL = 2n;
  expect(settings).toEqual([{ journal_mode: 'wal', synchronous: FULL, foreign_keys: 1n, timeout: 100n }]);
});

test('a deleted row leaves no bytes in the file', async () => {
  const file = await fill(newFile(), 'olympus');
  expect(readFileSync(file.path, 'latin1')).toContain('olympus');
  const { client, close } = await open(file);
  await client.guild.delete({ where: { id: 'olympus' } });
  await close();

  expect(readFileSync(file.path, 'latin1')).not.toContain('olympus');
});

test('a second process is refused until the first is killed, and then finds its data', async () => {
  const file = newFile();
  const first = otherProcess('open', file.url, 'olympus');
  expect(await first.said).toMatch(/^applied/);

  expect(await refusalOf(openDatabase(file))).toMatch(/Another Sumdown process .* stop it first/);
  await first.kill();
  expect(await guildIds(await open(file))).toEqual(['olympus']);
});

test('a link to the file does not get round the guard', async () => {
  const file = newFile();
  const link = newFile();
  await open(file);
  symlinkSync(file.path, link.path);

  expect(await refusalOf(openDatabase(link))).toMatch(/Another Sumdown process/);
});

test.each<[string, (path: string) => unknown, RegExp]>([
  ['a text file', (path) => writeFileSync(path, 'shopping list\n'.repeat(50)), /is not a database/],
  ["another program's database", (path) => onSqlite(path, 'CREATE TABLE recipes (id)'), /another program's data/],
  [
    'a database cut short',
    (path) => fill({ engine: 'sqlite', path }).then(() => truncateSync(path, 8192)),
    /is damaged: restore/,
  ],
])('%s is refused and left as it was', async (_, make, reason) => {
  const file = newFile();
  await make(file.path);
  const before = readFileSync(file.path);

  expect(await refusalOf(openDatabase(file))).toMatch(reason);
  expect(await inspectDatabase(file)).toEqual({ ok: false, detail: expect.stringMatching(reason) });
  expect(readFileSync(file.path).equals(before)).toBe(true);
});

test('a path that cannot be a file is refused', async () => {
  const { folder, path } = newFile();
  writeFileSync(path, '');

  expect(await refusalOf(openDatabase({ engine: 'sqlite', path: folder }))).toMatch(/is a folder/);
  for (const below of ['a.db', 'deeper/a.db']) {
    expect(await refusalOf(openDatabase({ engine: 'sqlite', path: join(path, below) }))).toMatch(/path is a file/);
  }
});

test('a read-only file is refused at the start, not at the first move', async () => {
  const file = await fill(newFile());
  chmodSync(file.folder, 0o777);
  chmodSync(`${file.path}.lock`, 0o666);
  chmodSync(file.path, 0o444);

  expect(await otherProcess('open-unprivileged', file.url).said).toMatch(/^StartupError: .* cannot be written: let/);
});

test('inspection leaves the folder as it was', async () => {
  const file = await fill(newFile());
  mkdirSync(join(file.folder, 'empty'));
  const before = readdirSync(file.folder, { recursive: true });

  expect((await inspectDatabase(file)).ok).toBe(true);
  expect((await inspectDatabase({ engine: 'sqlite', path: join(file.folder, 'empty/data/a.db') })).ok).toBe(true);
  expect(readdirSync(file.folder, { recursive: true })).toEqual(before);
});
