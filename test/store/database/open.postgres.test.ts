import { expect, test } from '@jest/globals';
import { inspectDatabase } from '../../../src/store/database/inspect.ts';
import { readMigrations } from '../../../src/store/database/migrations.ts';
import { openDatabase } from '../../../src/store/database/open.ts';
import { inTransaction } from '../../../src/store/database/postgresql/session.ts';
import { dumpDatabase, onPostgres } from '../../support/database.ts';
import { addGuild, afterTest, fill, guildIds, newDatabase, open, otherProcess, refusalOf, until } from './fixtures.ts';
import { relayTo } from './relay.ts';
import { migrateWith, NEXT } from './test-migrations.ts';

const WAITING = `
  SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;

async function expectRefusal(url: string, reason: RegExp) {
  const location = { engine: 'postgresql', url } as const;
  const refusal = await refusalOf(openDatabase(location));
  expect(refusal).toMatch(reason);
  expect(refusal).not.toContain(new URL(url).password || 'undefined');
  expect(await inspectDatabase(location)).toEqual({ ok: false, detail: refusal });
}

const altered = (url: string, parts: Partial<URL>) => Object.assign(new URL(url), parts).href;

test('two processes that start together on an empty database migrate it once', async () => {
  const { url } = await newDatabase();
  // Holding Prisma's lock lines both up at the same point.
  const bots = await inTransaction(url, async (session) => {
    await session.query('SELECT pg_advisory_xact_lock(72707369)');
    const started = ['asgard', 'olympus'].map((id) => otherProcess('open', url, id));
    await until(async () => (await onPostgres(url, WAITING)).length === 2);
    return started;
  });

  const said = await Promise.all(bots.map((bot) => bot.said));
  expect(said.sort()).toEqual(['applied 0', `applied ${readMigrations('postgresql').length}`]);
});

test('a migration killed half-way leaves the database whole, and runs at the next start', async () => {
  const location = await fill(await newDatabase(), 'olympus');
  const before = await dumpDatabase(location.url);
  const change = `ALTER TABLE "Guild" ADD motto TEXT; UPDATE "Guild" SET id = 'changed';`;
  await inTransaction(location.url, async (session) => {
    await session.query('SELECT pg_advisory_xact_lock(1)');
    const migrating = otherProcess('migrate', location.url, `${change} SELECT pg_advisory_xact_lock(1)`);
    await until(async () => (await onPostgres(location.url, WAITING)).length === 1);
    await migrating.kill();
  });

  expect(await dumpDatabase(location.url)).toBe(before);
  expect(await migrateWith(location, change)).toEqual([NEXT]);
});

test('the tables follow the search path', async () => {
  const { url } = await newDatabase();
  await onPostgres(url, 'CREATE SCHEMA games');
  const database = await open({ engine: 'postgresql', url: `${url}?options=-csearch_path%3Dgames` });
  await addGuild(database, 'olympus');

  expect(await guildIds(database)).toEqual(['olympus']);
  expect(await onPostgres(url, 'SELECT id FROM games."Guild"')).toEqual([{ id: 'olympus' }]);
});

test.each<[string, Partial<URL>, RegExp]>([
  ['a wrong password', { password: 'hunter2' }, /refused the login/],
  ['no password', { password: '' }, /refused the login/],
  ['a missing database', { pathname: 'missing' }, /does not exist: create it/],
  ['a read-only server', { search: 'options=-cdefault_transaction_read_only%3Don' }, /is read-only/],
  ['TLS that the server lacks', { search: 'sslmode=verify-full' }, /check sslmode/],
])('%s is named in one line', async (_, parts, reason) => {
  await expectRefusal(altered((await newDatabase()).url, parts), reason);
});

test('a server that is down is named in one line', async () => {
  const relay = await relayTo((await newDatabase()).url);
  relay.cut();

  await expectRefusal(relay.location.url, /cannot be reached: start the server/);
});

test('a user who may not create tables is told so', async () => {
  const { url } = await newDatabase();
  const username = `guest_of_${new URL(url).pathname.slice(1)}`;
  await onPostgres(url, `CREATE USER ${username} PASSWORD 'hunter2'`);
  afterTest(() => onPostgres(url, `DROP USER ${username}`));
  await onPostgres(url, 'REVOKE CREATE ON SCHEMA public FROM PUBLIC');

  await expectRefusal(altered(url, { username, password: 'hunter2' }), /make the user the owner/);
});
