import { expect, test } from '@jest/globals';
import { schemaFor } from '../../../scripts/lib/project.js';
import { migrationStatus, sqlToReach } from '../../../scripts/lib/schema-engine.ts';
import { isUnavailable } from '../../../src/store/database/faults.ts';
import { inspectDatabase } from '../../../src/store/database/inspect.ts';
import { readMigrations } from '../../../src/store/database/migrations.ts';
import { openDatabase } from '../../../src/store/database/open.ts';
import { dumpDatabase } from '../../support/database.ts';
import { addGuild, faultOf, fill, guild, guildIds, newDatabase, open, refusalOf } from './fixtures.ts';
import { migrateWith, NEXT } from './test-migrations.ts';

test('the first start applies every migration, and the second applies none and finds the data', async () => {
  const location = await newDatabase();
  const first = await open(location);
  await addGuild(first, 'olympus');
  await first.close();
  const second = await open(location);

  expect(first.applied).toEqual(readMigrations(location.engine).map(({ name }) => name));
  expect(second.applied).toEqual([]);
  expect(await guildIds(second)).toEqual(['olympus']);
});

test('a database from a newer version is refused', async () => {
  const location = await newDatabase();
  await migrateWith(location, 'CREATE TABLE "Pet" (id TEXT)');

  const refusal = await refusalOf(openDatabase(location));
  expect(refusal).toMatch(/newer Sumdown \(migration 9999_next\)/);
  expect(await inspectDatabase(location)).toEqual({ ok: false, detail: refusal });
});

test.each([
  ['an edited migration', "checksum = 'other'", /was edited/],
  ['a migration that another tool left half applied', 'finished_at = NULL', /half applied/],
])('%s is refused', async (_, change, reason) => {
  const location = await newDatabase();
  const { client, close } = await open(location);
  await client.$executeRawUnsafe(`UPDATE _prisma_migrations SET ${change}`);
  await close();

  expect(await refusalOf(openDatabase(location))).toMatch(reason);
});

test('a migration that fails leaves nothing behind', async () => {
  const location = await fill(await newDatabase(), 'olympus');
  const before = await dumpDatabase(location.url);

  await expect(migrateWith(location, 'DELETE FROM "Guild"; SELECT * FROM missing')).rejects.toMatchObject({
    message: expect.stringContaining('missing'),
  });
  expect(await dumpDatabase(location.url)).toBe(before);
});

test("Prisma's schema engine agrees with the bot's record of migrations", async () => {
  const location = await fill(await newDatabase());
  const shipped = readMigrations(location.engine);
  const status = (migrations: typeof shipped) => migrationStatus(schemaFor(location.engine), location, migrations);

  expect(await status(shipped)).toEqual({
    hasMigrationsTable: true,
    history: null,
    editedMigrationNames: [],
    failedMigrationNames: [],
  });
  expect(await status([...shipped, { name: NEXT, sql: '' }])).toMatchObject({
    history: { diagnostic: 'databaseIsBehind', unappliedMigrationNames: [NEXT] },
  });
  expect(await status(shipped.map(({ name, sql }) => ({ name, sql: `${sql}-- edited` })))).toMatchObject({
    editedMigrationNames: shipped.map(({ name }) => name),
  });
});

test('the migrations build exactly the schema', async () => {
  const location = await fill(await newDatabase());
  const schema = schemaFor(location.engine);

  expect(await sqlToReach(schema, location)).toBeNull();
  expect(await sqlToReach(`${schema}\nmodel Pet {\n  id String @id\n}\n`, location)).toContain('CREATE TABLE "Pet"');
});

test('a repeated key is a unique violation, and undoes its whole transaction', async () => {
  const database = await open(await fill(await newDatabase(), 'olympus'));
  const fault = await faultOf(
    database.client.$transaction(async (tables) => {
      await tables.guild.create({ data: guild('asgard') });
      await tables.guild.create({ data: guild('olympus') });
    }),
  );

  expect(fault).toMatchObject({ code: 'P2002' });
  expect(isUnavailable(fault)).toBe(false);
  expect(await guildIds(database)).toEqual(['olympus']);
});

test('a row without its parent is refused, as neither a unique violation nor an outage', async () => {
  const { client } = await open(await newDatabase());
  const fault = await faultOf(client.practice.create({ data: { characterId: 'nobody', id: 'p', state: '{}' } }));

  expect(fault).toMatchObject({ code: 'P2003' });
  expect(isUnavailable(fault)).toBe(false);
});

test('inspection sets nothing up, and works beside the bot', async () => {
  const location = await newDatabase();
  expect(await inspectDatabase(location)).toEqual({ ok: true, detail: expect.stringContaining('first start') });

  expect((await open(location)).applied).not.toEqual([]);
  expect(await inspectDatabase(location)).toEqual({ ok: true, detail: expect.stringContaining('up to date') });
});
