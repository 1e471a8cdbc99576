import { once } from 'node:events';
import { get, type IncomingMessage, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { startPlayground } from '../../src/playground/playground.ts';
import { StartupError } from '../../src/startup-error.ts';
import { type OpenPlayground, openPlayground } from './open.ts';

let playground: OpenPlayground;
let kratos: string;
let atreus: string;

beforeAll(async () => {
  playground = await openPlayground();
  [kratos, atreus] = JSON.parse((await call('/members')).body).map(({ id }) => id);
});

afterAll(() => playground.close());

/** Unlike fetch, this sends the path and the headers just as they are given. */
async function call(path: string, headers = {}, body?: string) {
  const sent = request(playground.url, { path, headers, method: body ? 'POST' : 'GET', agent: false }).end(body);
  const [response]: IncomingMessage[] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function act(member: string, action: object, headers = {}) {
  const { status, body } = await call(`/action?member=${member}`, headers, JSON.stringify(action));
  await playground.idle();
  return { status, ...JSON.parse(body) };
}

const command = (member: string, line: string, headers = {}) => act(member, { kind: 'command', line }, headers);

async function* feedOf(member: string) {
  const [response] = await once(get(`${playground.url}/events?member=${member}`, { agent: false }), 'response');
  try {
    for await (const line of createInterface(response.on('error', () => {}))) {
      if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length));
    }
  } finally {
    response.destroy();
  }
}

async function seenBy(member: string) {
  for await (const { messages } of feedOf(member)) return messages;
}

test('the veteran can go straight into the Spire', async () => {
  const veteran = JSON.parse((await call('/members')).body).find(({ title }) => title === 'veteran').id;
  await command(veteran, '/tower');
  expect(JSON.stringify(await seenBy(veteran))).toContain('Relics');
});

describe('other sites', () => {
  test.each([
    { host: 'elsewhere.test' },
    { host: '127.0.0.1.elsewhere.test:4567' },
    { origin: 'https://elsewhere.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ])('a request with %j can neither read nor act', async (headers) => {
    const before = await seenBy(kratos);
    expect((await call('/members', headers)).status).toBe(403);
    expect((await command(kratos, '/help', headers)).status).toBe(403);
    expect(await seenBy(kratos)).toEqual(before);
  });

  test('the page works as localhost, through a forwarded port, and from a link', async () => {
    expect((await command(kratos, '/help', { host: 'localhost:80', origin: 'http://localhost:80' })).status).toBe(200);
    expect((await call('/', { 'sec-fetch-site': 'cross-site' })).status).toBe(200);
  });

  test('the page may load nothing from outside, and cannot be framed', async () => {
    const { headers } = await call('/');
    expect(headers['content-security-policy']).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  });

  test.each(['/../../package.json', '/%2e%2e/%2e%2e/package.json', '//', '/action'])(
    '%s is not found',
    async (path) => {
      expect((await call(path)).status).toBe(404);
    },
  );
});

describe('a private message', () => {
  test('is left out of everyone else’s feed, live and on arrival', async () => {
    const feed = feedOf(atreus);
    await feed.next();
    const secret = await command(kratos, '/practice');
    const open = await command(kratos, '/stats');
    expect((await feed.next()).value.message.id).toBe(open.messageId);
    await feed.return();

    expect(await seenBy(kratos)).toContainEqual(expect.objectContaining({ id: secret.messageId, isPrivate: true }));
    expect(JSON.stringify(await seenBy(atreus))).not.toContain(secret.messageId);
  });

  test('keeps its files, buttons and forms for its owner', async () => {
    await command(kratos, '/privacy export');
    const [{ url }] = (await seenBy(kratos)).at(-1).files;
    expect((await call(url)).body).toContain('Kratos');
    expect((await call(url.replace(kratos, atreus))).status).toBe(404);

    const { messageId } = await command(kratos, '/practice');
    const press = { kind: 'press', messageId, customId: 'Answer' };
    expect(await act(atreus, press)).toEqual({ status: 400, error: 'That message is gone.' });
    const { form } = await act(kratos, press);
    expect((await act(atreus, { kind: 'submit', formId: form.id, values: { value: '1' } })).error).toMatch(
      /not opened/,
    );
  });
});

test.each([
  ['{', 'not an action'],
  ['{"kind":"command"}', 'not an action'],
  ['{"kind":"command","line":"/quiz rounds:99"}', 'from 1 to 25'],
  ['{"kind":"submit","formId":"1","values":{}}', 'expired'],
  [' '.repeat(40_000), 'too long'],
])('bad action %# is refused with its cause', async (body, cause) => {
  expect(await call(`/action?member=${kratos}`, {}, body)).toMatchObject({
    status: 400,
    body: expect.stringContaining(cause),
  });
});

test('a second playground is told that the port is taken, and what to do', async () => {
  const second = startPlayground(playground.options);
  await expect(second).rejects.toThrow(StartupError);
  await expect(second).rejects.toThrow(/Port \d+ is taken.*PLAYGROUND_PORT/);
});

test('members keep their characters across a restart', async () => {
  await command(atreus, '/character create name:Loki');
  await playground.restart();
  await command(atreus, '/stats');
  expect(JSON.stringify(await seenBy(atreus))).toContain('Name: Loki');
});
