import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { helpText } from '../src/cli/help.ts';
import { secretsOf } from '../src/config/secrets.ts';
import { readConfig, VARIABLE_NAMES } from '../src/config.ts';
import { StartupError } from '../src/startup-error.ts';
import { parseDatabaseUrl } from '../src/store/database/location.ts';
import { SHAPED_TOKEN } from './cli/fixtures.ts';

const POSTGRES = 'postgresql://sumdown:hunter2@127.0.0.1:5432/sumdown';
const PROXY = 'http://127.0.0.1:8080/api';

function faultOf(env) {
  try {
    readConfig(env);
    return undefined;
  } catch (error) {
    expect(error).toBeInstanceOf(StartupError);
    return error.message;
  }
}

test('nothing needs to be set', () => {
  expect(readConfig({})).toEqual({
    database: parseDatabaseUrl('file:./data/sumdown.db'),
    rateLimit: 30,
    playgroundPort: 4567,
    logLevel: 'info',
    production: false,
  });
});

test.each(['', '  ', '""'])('a value of %j counts as unset', (value) => {
  expect(readConfig(Object.fromEntries(VARIABLE_NAMES.map((name) => [name, value])))).toEqual(readConfig({}));
});

test('every variable is read', () => {
  const config = readConfig({
    DISCORD_TOKEN: SHAPED_TOKEN,
    DATABASE_URL: POSTGRES,
    DISCORD_API_URL: PROXY,
    SHARD_COUNT: '4',
    SHARD_IDS: '3, 1,1',
    HEALTH_PORT: '9464',
    RATE_LIMIT: '0',
    PLAYGROUND_PORT: '5000',
    LOG_LEVEL: 'DEBUG',
    NODE_ENV: 'production',
  });
  expect(config).toEqual({
    token: SHAPED_TOKEN,
    database: parseDatabaseUrl(POSTGRES),
    apiUrl: PROXY,
    shards: { count: 4, ids: [1, 3] },
    healthPort: 9464,
    rateLimit: 0,
    playgroundPort: 5000,
    logLevel: 'debug',
    production: true,
  });
});

test.each([`${PROXY}/`, `${PROXY}/v10`, `${PROXY}/v10/`])('%s is the same API', (DISCORD_API_URL) => {
  expect(readConfig({ DISCORD_API_URL }).apiUrl).toBe(PROXY);
});

test('SHARD_COUNT alone runs every shard, and SQLite will do', () => {
  expect(readConfig({ SHARD_COUNT: '3' }).shards).toEqual({ count: 3, ids: [0, 1, 2] });
});

test.each([
  [{ HEALTH_PORT: '80a' }, 'HEALTH_PORT is "80a": set it to a whole number from 1 to 65535.'],
  [{ HEALTH_PORT: '65536' }, 'HEALTH_PORT is "65536"'],
  [{ RATE_LIMIT: '-1' }, 'RATE_LIMIT is "-1"'],
  [{ RATE_LIMIT: '1.5' }, 'RATE_LIMIT is "1.5"'],
  [{ SHARD_COUNT: '0' }, 'SHARD_COUNT is "0"'],
  [{ LOG_LEVEL: 'loud' }, 'set it to one of trace, debug, info'],
  [{ DISCORD_API_URL: 'localhost:8080' }, 'set it to an http:// or https:// address'],
  [{ SHARD_IDS: '0' }, 'SHARD_IDS needs SHARD_COUNT'],
  [{ SHARD_COUNT: '4', SHARD_IDS: '0-3' }, 'such as 0,1'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '1,2', DATABASE_URL: POSTGRES }, 'use 0 to 1'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '1' }, 'set DATABASE_URL to a postgresql:// address'],
  [{ DATABASE_URL: 'mysql://127.0.0.1/sumdown' }, 'DATABASE_URL'],
])('%j is refused with its cure', (env, message) => {
  expect(faultOf(env)).toContain(message);
});

test('two bad values are reported together', () => {
  expect(faultOf({ HEALTH_PORT: 'x', LOG_LEVEL: 'y' })).toMatch(/^HEALTH_PORT .* LOG_LEVEL /);
});

describe('the token', () => {
  test.each(['Bot @', 'bot  @', ' @\r', '"@"', "'Bot @'", '“@”', '\u200b@'])('is found in %j', (pasted) => {
    expect(readConfig({ DISCORD_TOKEN: pasted.replace('@', SHAPED_TOKEN) }).token).toBe(SHAPED_TOKEN);
  });

  test.each([
    ['123456789012345678', 'looks like the Application ID'],
    ['aB3-'.repeat(8), 'looks like the OAuth2 Client Secret'],
    ['0f'.repeat(32), 'looks like the Public Key'],
    ['https://example.com/invite', 'looks like a link'],
    ['paste-it-here', 'is not a bot token'],
    [`${SHAPED_TOKEN.slice(0, 40)}…`, 'a character that no token has'],
  ])('%s %s', (DISCORD_TOKEN, cause) => {
    const fault = faultOf({ DISCORD_TOKEN });
    expect(fault).toContain(cause);
    expect(fault).toContain('Reset Token');
    expect(fault).not.toContain(DISCORD_TOKEN);
  });

  test('may take any form behind a proxy, as long as it fits in a header', () => {
    expect(readConfig({ DISCORD_TOKEN: 'key=1', DISCORD_API_URL: PROXY }).token).toBe('key=1');
    expect(faultOf({ DISCORD_TOKEN: 'key\n1', DISCORD_API_URL: PROXY })).toContain('DISCORD_TOKEN');
  });
});

test('whatever is set, a refusal is one line and repeats no secret', () => {
  const value = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(SHAPED_TOKEN, POSTGRES, `x${POSTGRES}`, '2'));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...VARIABLE_NAMES), value, { maxKeys: 3 }), (env) => {
      const fault = faultOf(env) ?? '';
      for (const unwanted of ['\n', 'hunter2', SHAPED_TOKEN]) expect(fault).not.toContain(unwanted);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the secrets are the token and the password, encoded or not', () => {
  const config = readConfig({ DISCORD_TOKEN: SHAPED_TOKEN, DATABASE_URL: 'postgresql://me:p%40ss@127.0.0.1/db' });
  expect(secretsOf(config)).toEqual([SHAPED_TOKEN, 'p%40ss', 'p@ss']);
});

test.each(VARIABLE_NAMES)('%s is in the help, the example file and the manual', (name) => {
  expect(helpText()).toContain(`  ${name} `);
  expect(readFileSync('.env.example', 'utf8')).toContain(`${name}=`);
  expect(readFileSync('docs/hosting.md', 'utf8')).toContain(`| \`${name}\` |`);
});
