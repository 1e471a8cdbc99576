import { readdirSync, statSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { schemaFor } from '../../../scripts/lib/project.js';
import { sqlToReach } from '../../../scripts/lib/schema-engine.ts';
import { inspectDatabase } from '../../../src/store/database/inspect.ts';
import { dumpDatabase } from '../../support/database.ts';
import { fillEveryTable } from './every-table.ts';
import { fill, newFile, otherProcess, refusalOf, until } from './fixtures.ts';
import { migrateWith, NEXT } from './test-migrations.ts';

/** A database with a row in every table, and the migration that Prisma writes to rebuild the parent of them all. */
async function beforeRebuild() {
  const file = await fill(newFile());
  fillEveryTable(file.path);
  const schema = schemaFor('sqlite').replace('model Guild {', 'model Guild {\n  motto String @default("sums")');
  const rebuild = String(await sqlToReach(schema, file));
  expect(rebuild).toContain('DROP TABLE "Guild"');
  return { file, rebuild, before: await dumpDatabase(file.url) };
}

test('rebuilding a parent table keeps its child rows', async () => {
  const { file, rebuild, before } = await beforeRebuild();
  const childRows = (dump: string) => dump.split('\n').filter((line) => !/^(Guild|_prisma_migrations) /.test(line));

  expect(await migrateWith(file, rebuild)).toEqual([NEXT]);
  const after = await dumpDatabase(file.url);
  expect(after).toContain('"motto":"sums"');
  expect(after).toMatch(/^Character /m);
  expect(childRows(after)).toEqual(childRows(before));
});

test('a migration killed half-way leaves the database whole, and runs at the next start', async () => {
  const { file, rebuild, before } = await beforeRebuild();
  const spillToDiskThenHang = `
    PRAGMA cache_size = 10;
    CREATE TABLE ballast AS SELECT zeroblob(4000000);
    WITH RECURSIVE forever(n) AS (SELECT 1 UNION ALL SELECT n FROM forever) SELECT count(*) FROM forever;`;
  const migrating = otherProcess('migrate', file.url, rebuild + spillToDiskThenHang);
  await until(() => (statSync(`${file.path}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 3_000_000);
  await migrating.kill();

  expect(await dumpDatabase(file.url)).toBe(before);
  expect(await inspectDatabase(file)).toEqual({ ok: true, detail: expect.stringContaining('up to date') });
  expect(await migrateWith(file, rebuild)).toEqual([NEXT]);
});

test('a migration that would orphan rows is undone', async () => {
  const { file, before } = await beforeRebuild();

  expect(await refusalOf(migrateWith(file, 'DELETE FROM Guild'))).toMatch(/would orphan rows/);
  expect(await dumpDatabase(file.url)).toBe(before);
});

test('a file is backed up before it is migrated, unless it is new', async () => {
  const { file, rebuild, before } = await beforeRebuild();
  expect(readdirSync(file.folder).filter((name) => name.endsWith('.bak'))).toEqual([]);

  await migrateWith(file, rebuild);
  expect(await dumpDatabase(`${file.url}.before-${NEXT}.bak`)).toBe(before);
});
