import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findStrayToken, loadEnvironment, readEnvFile } from '../../src/config/env-file.ts';
import { readConfig } from '../../src/config.ts';
import { folderWith, SHAPED_TOKEN as TOKEN } from '../cli/fixtures.ts';

const PLAIN = `DISCORD_TOKEN=${TOKEN}\nRATE_LIMIT=5\n`;
const utf16 = (text) => Buffer.from(text, 'utf16le');
const configFrom = (file, real = {}) => readConfig(loadEnvironment(folderWith({ '.env': file }), real));

test.each(
  Object.entries({
    plainly: PLAIN,
    'with CRLF': PLAIN.replaceAll('\n', '\r\n'),
    'with CR': PLAIN.replaceAll('\n', '\r'),
    'with a BOM': `\ufeff${PLAIN}`,
    'as UTF-16': utf16(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`),
    'as big-endian UTF-16': utf16(`\ufeff${PLAIN}`).swap16(),
    'as UTF-16 with no BOM': utf16(PLAIN),
    'with a UTF-16 line appended': Buffer.concat([Buffer.from('RATE_LIMIT=5\n'), utf16(`DISCORD_TOKEN=${TOKEN}\r\n`)]),
    'with quotes': `DISCORD_TOKEN="${TOKEN}"\nRATE_LIMIT='5'`,
    'with curly quotes': `DISCORD_TOKEN=“${TOKEN}” # mine\nRATE_LIMIT = ‘5’`,
    'with whole lines quoted': `"DISCORD_TOKEN=${TOKEN}" \r\n'RATE_LIMIT=5'`,
    'with spaces': `  DISCORD_TOKEN = ${TOKEN}  \n\n\tRATE_LIMIT\u00a0=\u00a05 # five`,
    'as shell commands': `export DISCORD_TOKEN=${TOKEN}\nset RATE_LIMIT=5`,
    'as PowerShell commands': `$env:DISCORD_TOKEN = "${TOKEN}"\n$Env:RATE_LIMIT=5`,
    'in lower case': `discord_token=${TOKEN}\nrate_limit=5`,
    'with Bot before the token': `DISCORD_TOKEN=Bot ${TOKEN}\nRATE_LIMIT=5`,
    'above the empty example': `${PLAIN}${readFileSync('.env.example', 'utf8')}`,
    "around another program's long value": `DISCORD_TOKEN=${TOKEN}\nNOTE="one\ntwo words\nthree"\nRATE_LIMIT=5`,
  }),
)('.env saved %s gives the same settings', (_how, file) => {
  expect(configFrom(file)).toMatchObject({ token: TOKEN, rateLimit: 5 });
});

test('the real environment wins, unless its value is empty', () => {
  expect(configFrom(PLAIN, { RATE_LIMIT: '9', DISCORD_TOKEN: '' })).toMatchObject({ token: TOKEN, rateLimit: 9 });
});

test('no file, or the example as it comes, changes nothing', () => {
  expect(readEnvFile(folderWith())).toEqual({});
  expect(configFrom(readFileSync('.env.example'))).toEqual(readConfig({}));
});

test.each([`# mine\n${TOKEN}`, `DISCORD_TOKEN=\n${TOKEN}`, `\nDISCORD TOKEN=${TOKEN}`])(
  'a line that sets nothing is named by number, not repeated',
  (file) => {
    expect(() => configFrom(file)).toThrow(/^Line 2 of \.env is not NAME=value: write it like [^.]*\.$/);
  },
);

test.each([
  ['DATABASE_URL=postgresql://me:12#34@127.0.0.1/db', 'write it as %23'],
  ['DATABASE_URL="file:C:\\new\\sumdown.db"', 'use single quotes'],
  [Buffer.from('DATABASE_URL=file:./café/sumdown.db', 'latin1'), 'save the file as UTF-8'],
])('%s does not quietly open another database', (file, cure) => {
  expect(() => configFrom(file)).toThrow(cure);
});

test('a .env that cannot be read is reported', () => {
  const folder = folderWith();
  mkdirSync(join(folder, '.env'));
  expect(() => readEnvFile(folder)).toThrow('make it a text file');
});

test.each([
  [{ '.env.txt': PLAIN }, 'is in .env.txt, which Sumdown does not read: rename that file to .env'],
  [{ '.env.txt': utf16(`\ufeff${PLAIN}`) }, 'is in .env.txt'],
  [{ '.env.example': PLAIN }, 'is in .env.example'],
  [{ '.env': `TOKEN=${TOKEN}` }, '.env sets TOKEN'],
  [{ '.env': `DISCORD_BOT_TOKEN=${TOKEN}` }, 'change that name to DISCORD_TOKEN'],
])('a token in the wrong place is found (%#)', (files, message) => {
  expect(findStrayToken(folderWith(files))).toContain(message);
});

test("the untouched example and another service's token are no stray token", () => {
  const files = { '.env.example': readFileSync('.env.example'), '.env': 'GITHUB_TOKEN=abc' };
  expect(findStrayToken(folderWith(files))).toBeUndefined();
});
