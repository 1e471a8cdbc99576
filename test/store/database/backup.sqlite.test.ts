import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { backupDatabase, restoreDatabase } from '../../../src/store/database/backup.ts';
import { dumpDatabase } from '../../support/database.ts';
import { addGuild, fill, guild, guildIds, newFile, onSqlite, open, otherProcess, refusalOf } from './fixtures.ts';
import { migrateWith } from './test-migrations.ts';

async function backupOf(...ids: string[]) {
  const { path } = newFile();
  await backupDatabase(await fill(newFile(), ...ids), path);
  return path;
}

test('a backup taken in mid-transaction is one file that holds what was committed', async () => {
  const [live, backup] = [newFile(), newFile()];
  const database = await open(live);
  await addGuild(database, 'committed');
  await database.client.$transaction(async (tables) => {
    await tables.guild.create({ data: guild('in flight') });
    await backupDatabase(live, backup.path);
  });

  expect(readdirSync(backup.folder)).toEqual(['sumdown.db']);
  expect(await guildIds(await open(backup))).toEqual(['committed']);
  expect(await guildIds(database)).toEqual(['committed', 'in flight']);
});

test('a backup never overwrites a file', async () => {
  const { path } = newFile();
  writeFileSync(path, 'precious');

  expect(await refusalOf(backupDatabase(await fill(newFile()), path))).toMatch(/already exists/);
  expect(readFileSync(path, 'utf8')).toBe('precious');
});

test('a database that does not exist is not backed up as an empty one', async () => {
  const missing = newFile();

  expect(await refusalOf(backupDatabase(missing, join(missing.folder, 'backup.db')))).toMatch(/no SQLite file at/);
  expect(readdirSync(missing.folder)).toEqual([]);
});

test("a restore after a crash ignores the old file's log, and keeps that file with its last commit", async () => {
  const live = newFile();
  const bot = otherProcess('open', live.url, 'last commit');
  await bot.said;
  await bot.kill();
  expect(existsSync(`${live.path}-wal`)).toBe(true);

  const kept = await restoreDatabase(live, await backupOf('restored'));
  expect(await guildIds(await open(live))).toEqual(['restored']);
  expect(await guildIds(await open({ engine: 'sqlite', path: String(kept) }))).toEqual(['last commit']);
});

test('a restore replaces a file too damaged to open, and keeps it', async () => {
  const live = newFile();
  writeFileSync(live.path, 'wreckage');

  expect(readFileSync(String(await restoreDatabase(live, await backupOf('restored'))), 'utf8')).toBe('wreckage');
  expect(await guildIds(await open(live))).toEqual(['restored']);
});

test('a restore on a new machine makes the folder', async () => {
  const live = { engine: 'sqlite', path: join(newFile().folder, 'data', 'sumdown.db') } as const;

  expect(await restoreDatabase(live, await backupOf('restored'))).toBeNull();
  expect(await guildIds(await open(live))).toEqual(['restored']);
});

test('a restore is refused while the bot runs', async () => {
  const live = await fill(newFile(), 'live');
  const database = await open(live);

  expect(await refusalOf(restoreDatabase(live, await backupOf('restored')))).toMatch(/stop it first/);
  expect(await guildIds(database)).toEqual(['live']);
});

test.each<[string, (path: string) => unknown, RegExp]>([
  ['a missing file', () => {}, /no SQLite file at/],
  ['an empty file', (path) => writeFileSync(path, ''), /is empty/],
  ['a text file', (path) => writeFileSync(path, 'shopping list\n'.repeat(50)), /not a database/],
  ["another program's database", (path) => onSqlite(path, 'CREATE TABLE recipes (id)'), /another program's data/],
  ["a newer version's backup", (path) => migrateWith({ engine: 'sqlite', path }, 'SELECT 1'), /newer Sumdown/],
  [
    'a backup with one wrong byte',
    async (path) => {
      const bytes = readFileSync(await backupOf('olympus'));
      bytes.write('O', bytes.indexOf('olympus'));
      writeFileSync(path, bytes);
    },
    /is damaged/,
  ],
])('restoring %s is refused and changes nothing', async (_, make, reason) => {
  const live = await fill(newFile(), 'live');
  const before = await dumpDatabase(live.url);
  const { path } = newFile();
  await make(path);

  expect(await refusalOf(restoreDatabase(live, path))).toMatch(reason);
  expect(await dumpDatabase(live.url)).toBe(before);
});

test("PostgreSQL hosts are pointed to PostgreSQL's own tools", async () => {
  const location = { engine: 'postgresql', url: 'postgresql://127.0.0.1/sumdown' } as const;

  expect(await refusalOf(backupDatabase(location, 'backup.db'))).toContain('pg_dump');
  expect(await refusalOf(restoreDatabase(location, 'backup.db'))).toContain('pg_restore');
});
