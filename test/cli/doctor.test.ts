import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { fontFinding } from '../../src/cli/doctor-fonts.ts';
import { StandIn } from '../../src/standin/index.ts';
import { folderWith, SHAPED_TOKEN } from './fixtures.ts';
import { expectFault, sumdown } from './program.ts';

let discord: StandIn;

beforeAll(async () => {
  discord = await StandIn.start();
});
afterAll(() => discord.close());

async function doctor(env, folder = folderWith()) {
  const result = await sumdown(['doctor'], { DISCORD_API_URL: discord.apiUrl, ...env }, folder);
  return { ...result, lines: result.stdout.trim().split('\n') };
}

const line = (pattern) => expect.stringMatching(pattern);

test('before the first start there is no fault, and nothing is created', async () => {
  const folder = folderWith({ '.env': `DISCORD_TOKEN=${discord.token}\nDATABSE_URL=file:typo.db` });
  const { code, lines } = await doctor({}, folder);
  expect(lines).toEqual([
    line(/^ok +Settings/),
    line(/^warning +Settings +Sumdown does not read DATABSE_URL/),
    line(/^ok +Database .* will be set up/),
    line(/^ok +Fonts +Pictures draw Latin, Greek, Cyrillic, Arabic, Devanagari(,| and) Thai/),
    line(/^ok +Token/),
    line(/^warning +Commands +None is registered yet/),
  ]);
  expect(code).toBe(0);
  expect(readdirSync(folder)).toEqual(['.env']);
  expect(discord.commands).toEqual([]);
});

test.each([
  ['no font', /[\u3000-\uffff]/, /Thai names\. For Chinese, Japanese and Korean, install a font/],
  ['a Japanese font', /[张\p{Script=Hangul}]/u, /Thai and Japanese names\. For Chinese and Korean, install/],
  ['every font', /^$/, /Thai, Chinese, Japanese and Korean names\.$/],
])('on a host with %s, the doctor says which names are drawn', (_, lacking, detail) => {
  expect(fontFinding((text) => !lacking.test(text)).detail).toMatch(detail);
});

test('one fault does not hide the next', async () => {
  const env = { RATE_LIMIT: 'lots', DATABASE_URL: 'file:notes.txt', DISCORD_TOKEN: SHAPED_TOKEN };
  const result = await doctor(env, folderWith({ 'notes.txt': 'Not a database.'.repeat(20) }));
  expect(result.lines).toEqual([
    line(/^fault +Settings +RATE_LIMIT is "lots"/),
    line(/^fault +Database .* is not a database/),
    line(/^ok +Fonts/),
    line(/^fault +Token +Discord rejected/),
    line(/^skipped +Commands/),
  ]);
  expectFault(result, /^Found 3 faults/);
});

test('a missing token is a fault, and one saved in .env.txt is pointed out', async () => {
  const result = await doctor({}, folderWith({ '.env.txt': `DISCORD_TOKEN=${discord.token}` }));
  expect(result.lines).toContainEqual(line(/^fault +Token +DISCORD_TOKEN is in \.env\.txt/));
  expectFault(result, /^Found 1 fault:/);
});

test("the doctor, the start and a copy all warn of Supabase's public schema", async () => {
  // A socket's folder with such a name, so that no host is contacted.
  const DATABASE_URL = `postgresql://me@/postgres?host=${folderWith()}/db.abc.supabase.co`;
  const env = { DATABASE_URL, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  expect((await doctor(env)).lines).toContainEqual(line(/^warning +Database +Supabase may publish/));
  for (const args of [[], ['copy']]) expect((await sumdown(args, env)).stdout).toContain('Supabase may publish');
});
