import { expect, test } from '@jest/globals';
import { DiscordAPIError } from 'discord.js';
import fc from 'fast-check';
import { createLogger } from '../../src/monitoring/logger.ts';
import { SHAPED_TOKEN } from '../cli/fixtures.ts';

const CALLBACK = 'http://127.0.0.1/api/v10/interactions/123456789012345678/s3cret/callback';

function capture(secrets = [], level = 'info') {
  const lines = [];
  return { lines, logger: createLogger(level, secrets, { write: (line) => lines.push(JSON.parse(line)) }) };
}

function discordError() {
  const body = { json: { content: 'Kratos attacked Atreus' } };
  return new DiscordAPIError({ code: 10062, message: 'Unknown interaction' }, 10062, 404, 'POST', CALLBACK, body);
}

test('a line is JSON with a level, a time, its fields and the message', () => {
  const { logger, lines } = capture();
  logger.debug('Too fine');
  logger.info({ shard: 2 }, 'Connected');
  expect(lines).toEqual([{ level: 'info', time: expect.stringMatching(/^\d{4}-.*Z$/), shard: 2, msg: 'Connected' }]);
});

test('a discord.js error keeps what explains it and loses its request', () => {
  const { logger, lines } = capture();
  logger.error({ err: discordError() }, 'Could not reply');
  expect(lines[0].err).toEqual({
    type: 'DiscordAPIError[10062]',
    message: 'Unknown interaction',
    code: 10062,
    status: 404,
    stack: expect.stringContaining('logger.test.ts'),
  });
});

test('an error logged under another name still gives away no token or member', () => {
  const { logger, lines } = capture();
  logger.error({ cause: discordError() });
  expect(lines[0].cause.code).toBe(10062);
  expect(JSON.stringify(lines)).not.toMatch(/s3cret|Kratos/);
});

test('a known secret is hidden in messages, stacks, nested fields and child loggers', () => {
  const { logger, lines } = capture(['s3"cret']);
  logger.error(new Error('Bad s3"cret'));
  logger.child({ from: 's3"cret' }).info({ deep: [{ er: 'a s3"cret b' }] }, 'Got %s', 's3"cret');
  logger.error({ err: 's3"cret' });
  expect(lines.map(({ msg }) => msg)).toEqual(['Bad [hidden]', 'Got [hidden]', undefined]);
  expect(JSON.stringify(lines)).not.toContain('cret');
});

test.each([
  [`Bot ${SHAPED_TOKEN} failed`, 'Bot [hidden] failed'],
  [CALLBACK, CALLBACK.replace('s3cret', '[hidden]')],
  ['PATCH /webhooks/42/s3cret/messages/@original', 'PATCH /webhooks/42/[hidden]/messages/@original'],
  [`token ${btoa('interaction:42:abcdefghi')}`, 'token [hidden]'],
  ['postgresql://me:p@ss/word@db:5432/sumdown', 'postgresql://me:[hidden]@db:5432/sumdown'],
  ['postgresql://db/sumdown?password=s3cret&ssl=true', 'postgresql://db/sumdown?password=[hidden]&ssl=true'],
  ['GET http://127.0.0.1:8080/api/v10/users/@me', 'GET http://127.0.0.1:8080/api/v10/users/@me'],
])('%s is logged as %s', (message, logged) => {
  const { logger, lines } = capture();
  logger.info(message);
  expect(lines[0].msg).toBe(logged);
});

test('no choice of password breaks a line', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.constantFrom('level', 'info', '"', ':', '2')), (password) => {
      const { logger, lines } = capture([password]);
      logger.info({ shard: 2 }, 'Connected');
      expect(lines[0]).toMatchObject({ level: 'info', shard: 2 });
      expect(Date.parse(lines[0].time)).not.toBeNaN();
    }),
    { seed: 1 },
  );
});
