import { beforeAll, expect, test } from '@jest/globals';
import { textOf } from '../../../src/standin/index.ts';
import { copyDatabase } from '../../../src/store/database/copy.ts';
import { isUnavailable } from '../../../src/store/database/faults.ts';
import { inspectDatabase } from '../../../src/store/database/inspect.ts';
import { readMigrations } from '../../../src/store/database/migrations.ts';
import { openDatabase } from '../../../src/store/database/open.ts';
import { inTransaction } from '../../../src/store/database/postgresql/session.ts';
import { ensureGuild } from '../../../src/store/guilds.ts';
import { onPostgres } from '../../support/database.ts';
import { openServer } from '../../support/server.ts';
import { storeAt } from '../../support/store.ts';
import { fillEveryTable, MODELS } from './every-table.ts';
import { addGuild, expectRefusal, faultOf, fill, guildIds, newDatabase, newFile, open, refusalOf } from './fixtures.ts';
import { startPgBouncer } from './own-servers.ts';
import { migrateWith, NEXT } from './test-migrations.ts';

const SERVER = process.env.TEST_POSTGRES_URL;
const at = (url: string) => ({ engine: 'postgresql', url }) as const;

let pooled: (url: string) => string;

beforeAll(async () => {
  // All clients share one connection to the server, so whatever one left on it the next would meet.
  pooled = await startPgBouncer(SERVER, { default_pool_size: 1 });
});

async function inSchema(url: string) {
  await onPostgres(url, 'CREATE SCHEMA games');
  return `${pooled(url)}?schema=games`;
}

test('two starts at once migrate once, and a later version migrates again', async () => {
  const location = at(await inSchema((await newDatabase()).url));
  expect((await inspectDatabase(location)).detail).toContain('will be set up');
  const opened = await Promise.all([open(location), open(location)]);

  expect(opened.flatMap(({ applied }) => applied)).toEqual(readMigrations('postgresql').map(({ name }) => name));
  expect((await inspectDatabase(location)).detail).toContain('is up to date');
  expect(await migrateWith(location, 'ALTER TABLE "Guild" ADD motto TEXT')).toEqual([NEXT]);
});

test('a copy arrives whole in its schema', async () => {
  const [from, { url }] = [await fill(newFile()), await newDatabase()];
  fillEveryTable(from.path);

  expect(await copyDatabase(from, at(await inSchema(url)))).toEqual(
    Object.fromEntries(MODELS.map((name) => [name, 1])),
  );
  expect(await onPostgres(url, 'SELECT FROM games."Character"')).toHaveLength(1);
});

test('a duel is played to its end across a restart, in its schema', async () => {
  const server = await openServer({ reachDatabase: inSchema });
  const kratos = server.member('Kratos');
  await kratos.command('duel');
  await kratos.press(server.last(), 'Strike');
  await server.restart();
  const ended = () => onPostgres(server.databaseUrl, 'SELECT FROM games."Duel" WHERE "endedAt" IS NOT NULL');
  for (let turn = 0; turn < 60 && (await ended()).length === 0; turn++) {
    await server.wait(2);
    await kratos.command('attack', { move: 'strike' });
  }

  expect(await ended()).toHaveLength(1);
  expect(textOf(await (await kratos.command('history')).completed())).toContain('Kratos');
  expect(await onPostgres(server.databaseUrl, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

test("the limit on locks holds, and none of the bot's settings reaches the pooler's other clients", async () => {
  const { url } = await newDatabase();
  const database = await open(at(await inSchema(url)));
  await inTransaction(url, async (session) => {
    await session.query('LOCK TABLE games."Guild"');
    const fault = await faultOf(addGuild(database, 'lost'));
    expect([isUnavailable(fault), String(fault)]).toEqual([true, expect.stringContaining('lock timeout')]);
  });
  await addGuild(database, 'later');

  expect(await guildIds(database)).toEqual(['later']);
  expect(await onPostgres(pooled(url), "SELECT current_setting('lock_timeout') AS locks, current_schema()")).toEqual([
    { locks: '0', current_schema: 'public' },
  ]);
});

test('hot statements stay prepared on a connection of the bot’s own, and never on a pooler’s', async () => {
  const { url } = await newDatabase();
  const preparedThrough = async (address: string) => {
    const store = await storeAt(at(address));
    const prepared = await store.run(async (unit) => {
      await ensureGuild(unit, '1');
      return unit.tables.$queryRaw`SELECT name FROM pg_prepared_statements`;
    });
    await store.close();
    return prepared.length;
  };

  expect([await preparedThrough(url), await preparedThrough(pooled(url))]).toEqual([1, 0]);
});

test('a pooler with no free connection is an outage to the bot and a named fault at the start', async () => {
  const { url } = await newDatabase();
  const database = await open(at(pooled(url)));
  await inTransaction(pooled(url), async () => {
    const [fault, refusal] = await Promise.all([
      faultOf(addGuild(database, 'lost')),
      refusalOf(openDatabase(at(pooled(url)))),
    ]);
    expect(isUnavailable(fault)).toBe(true);
    expect(refusal).toMatch(/began no transaction.*pooler/);
  });

  // The transaction that was given up on must not keep the pooler's one connection.
  await inTransaction(pooled(url), async () => {});
  await addGuild(database, 'later');
  expect(await guildIds(database)).toEqual(['later']);
});

test.each<[string, Partial<URL>, RegExp]>([
  ['the ?options= form', { search: 'options=-csearch_path%3Dgames' }, /refuses options.*\?schema=NAME/],
  ['another startup setting', { search: 'statement_timeout=9000' }, /refuses statement_timeout: take it out/],
  ['a wrong password', { password: 'hunter2' }, /refused the login/],
])('%s is named by the start and the doctor alike', async (_, parts, advice) => {
  await expectRefusal(Object.assign(new URL(pooled((await newDatabase()).url)), parts).href, advice);
});

test('a missing database is named', async () => {
  const { href } = Object.assign(new URL(pooled(SERVER)), { pathname: 'missing' });
  expect(await refusalOf(openDatabase(at(href)))).toMatch(/does not exist: create it/);
});

test('statement mode, which has no transactions, is named', async () => {
  const perStatement = await startPgBouncer(SERVER, { pool_mode: 'statement' });
  await expectRefusal(perStatement((await newDatabase()).url), /set pool_mode to transaction/);
});
