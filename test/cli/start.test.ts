import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { StandIn, textOf } from '../../src/standin/index.ts';
import { readMigrations } from '../../src/store/database/migrations.ts';
import { migrateSqlite } from '../../src/store/database/sqlite/migrate.ts';
import { onSqlite } from '../store/database/fixtures.ts';
import { folderWith, SHAPED_TOKEN } from './fixtures.ts';
import { expectFault, freePort, launch, sumdown, takePort } from './program.ts';

const INVITE = /https:\/\/discord\.com\/\S*authorize\S+/;

let discord: StandIn;

beforeEach(async () => {
  discord = await StandIn.start();
});
afterEach(() => discord.close());

const settings = (more = {}) => ({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...more });

function addPlayer() {
  const guild = discord.addGuild();
  const [channel, member] = [guild.addChannel(), guild.addMember({ name: 'Kratos' })];
  return (command) => member.command(channel, command);
}

test('a token in .env is enough: the database is made, commands work and the invite link is printed', async () => {
  const type = addPlayer();
  const folder = folderWith({ '.env': `\ufeffDISCORD_TOKEN = "Bot ${discord.token}"\r\nLOG_LEVEL=silent\r\n` });
  const bot = launch([], { DISCORD_API_URL: discord.apiUrl, SHARD_COUNT: '' }, folder);

  const invite = new URL(await bot.printed(INVITE));
  expect(invite.searchParams.get('client_id')).toBe(discord.botUser.id);
  expect(existsSync(join(folder, 'data/sumdown.db'))).toBe(true);
  expect(textOf(await (await type('stats')).completed())).toContain('Kratos');
  expect(await bot.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});

test('SIGTERM lets a reply in flight arrive, and the log is JSON with no token in it', async () => {
  const type = addPlayer();
  const bot = launch([], settings({ LOG_LEVEL: 'trace' }));
  await bot.printed(INVITE);
  discord.faults.rateLimit({ retryAfterMs: 500, when: ({ route }) => route === 'callback' });
  const held = discord.faults.hold({ when: ({ route }) => route === 'callback' });
  const asked = type('help');
  await discord.waitFor(() => discord.requests.some(({ status }) => status === 429));

  const stopped = bot.stop();
  await bot.printed(/Stopping/);
  const { path } = await held.arrived;
  held.release();
  expect((await asked).kind).toBe('message');

  const { code, stdout, stderr } = await stopped;
  expect([code, stderr]).toEqual([0, '']);
  for (const token of [discord.token, path.split('/')[3]]) expect(stdout).not.toContain(token);
  const log = stdout.split('\n').filter((line) => line && !INVITE.test(line));
  expect(log.map((line) => JSON.parse(line).msg)).toContain('Stopping');
});

test('a reply that meets a dozen rate limits in a row arrives, with no warning from Node', async () => {
  const type = addPlayer();
  const bot = launch([], settings());
  await bot.printed(INVITE);
  discord.faults.rateLimit({ retryAfterMs: 1, times: 12, when: ({ route }) => route === 'callback' });

  expect((await type('help')).kind).toBe('message');
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
});

test('/healthz follows the bot from starting to ready to cut off, and /metrics counts its work', async () => {
  const type = addPlayer();
  const HEALTH_PORT = await freePort();
  const ask = (path) => fetch(`http://127.0.0.1:${HEALTH_PORT}${path}`);
  const login = discord.faults.hold();
  const bot = launch([], settings({ HEALTH_PORT }));

  await login.arrived;
  expect((await ask('/healthz')).status).toBe(503);
  login.release();
  await bot.printed(INVITE);
  expect((await ask('/healthz')).status).toBe(200);

  const eventually = async (path, pattern) => {
    while (!pattern.test(await (await ask(path)).text()));
  };
  await type('help');
  await eventually('/metrics', /^sumdown_actions_total\{route=".*help",outcome="done"\} 1$/m);
  discord.faults.refuseConnections();
  discord.faults.dropGateway();
  await eventually('/healthz', /"gateway":false,"database":true/);
  expect((await bot.stop()).code).toBe(0);
});

test('a rejected token gets one line that does not repeat it', async () => {
  const result = await sumdown([], settings({ DISCORD_TOKEN: SHAPED_TOKEN, LOG_LEVEL: 'trace' }));
  expectFault(result, /token/i);
  expect(result.stdout + result.stderr).not.toContain(SHAPED_TOKEN);
});

test('a Discord that cannot be reached gets one line', async () => {
  await discord.close();
  expectFault(await sumdown([], settings()), /reach/i);
});

test('a database that cannot be written gets one line', async () => {
  const result = await sumdown([], settings(), folderWith({ data: 'A file where the folder should be.' }));
  expectFault(result, /sumdown\.db cannot be created.*choose another path/);
});

test('a taken HEALTH_PORT gets one line before Discord is called', async () => {
  const { port, release } = await takePort();
  expectFault(await sumdown([], settings({ HEALTH_PORT: port })), /is taken.*HEALTH_PORT/);
  expect(discord.requests).toEqual([]);
  await release();
});

test('beside a running bot, doctor and backup work, and restore and a second bot are refused', async () => {
  const folder = folderWith();
  await launch([], settings(), folder).printed(INVITE);
  const beside = (...args) => sumdown(args, settings(), folder);

  expect(await beside('doctor')).toEqual({ code: 0, stdout: expect.stringMatching(/^(ok .*\n){5}$/), stderr: '' });
  expect((await beside('backup', 'a.db')).code).toBe(0);
  expectFault(await beside('restore', 'a.db'), /Another Sumdown process/);
  expectFault(await beside(), /Another Sumdown process/);
});

test('with no logins left, the bot says so, waits, and stops at once on a signal', async () => {
  discord.logins.spend(1000);
  const bot = launch([], settings());
  await bot.printed(/0 of today's 1000 gateway logins are left.*until Discord renews them/);
  expect(await bot.stop()).toMatchObject({ code: 0, stderr: '' });
});

test('an old automatic backup is deleted by a start that works, and by no other', async () => {
  const folder = folderWith({ 'a.db.before-0002_any.bak': '' });
  const old = join(folder, 'a.db.before-0002_any.bak');
  utimesSync(old, 0, 0);
  migrateSqlite(join(folder, 'a.db'), readMigrations('sqlite'));
  onSqlite(join(folder, 'a.db'), 'UPDATE _prisma_migrations SET started_at = 0');
  await sumdown([], settings({ DATABASE_URL: 'file:a.db', DISCORD_TOKEN: SHAPED_TOKEN }), folder);
  expect(existsSync(old)).toBe(true);

  await launch([], settings({ DATABASE_URL: 'file:a.db' }), folder).printed(/Deleted an old automatic backup/);
  expect(existsSync(old)).toBe(false);
});
