import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { folderWith, SHAPED_TOKEN } from './fixtures.ts';
import { expectFault, sumdown } from './program.ts';

test('--version and --help work whatever state the settings are in', async () => {
  const folder = folderWith({ '.env': 'not a setting' });
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await sumdown(['--version'], {}, folder)).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(await sumdown(['--help'], {}, folder)).toEqual({
    code: 0,
    stdout: expect.stringContaining('sumdown backup FILE'),
    stderr: '',
  });
});

test('an unknown subcommand gets one line', async () => {
  expectFault(await sumdown(['bakup']), /no subcommand "bakup".*backup/);
});

test.each([
  ['no token in production', 'NODE_ENV=production', /^DISCORD_TOKEN is not set: open https:.*Reset Token/],
  ['a malformed token', 'DISCORD_TOKEN=paste it here\nDISCORD_API_URL=http://127.0.0.1/api', /^DISCORD_TOKEN holds a/],
  ['a bad variable', 'RATE_LIMIT=lots', /^RATE_LIMIT is "lots": set it to a whole number/],
  ['an unknown database', 'DATABASE_URL=mysql://me:s3cret@db/x', /postgresql:\/\/user:password@host/],
  ['a token with no name', SHAPED_TOKEN, /^Line 1 of \.env is not NAME=value/],
  ['a token under the wrong name', `TOKEN=${SHAPED_TOKEN}`, /change that name to DISCORD_TOKEN/],
])('%s gets one line, and nothing is created', async (_what, file, message) => {
  const folder = folderWith({ '.env': file });
  const result = await sumdown([], {}, folder);
  expectFault(result, message);
  expect(result.stdout).toBe('');
  expect(readdirSync(folder)).toEqual(['.env']);
});
