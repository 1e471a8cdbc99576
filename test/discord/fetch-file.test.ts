import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { afterEach, expect, test } from '@jest/globals';
import { DefaultRestOptions } from 'discord.js';
import { fetchFile, mayFetch } from '../../src/discord/features/lists/fetch-file.ts';

const OWN_API = 'http://proxy.example:8080/api';

// Only the check sees these addresses: nothing is sent to them.
test.each([
  ['https://cdn.discordapp.com/ephemeral-attachments/1/2/a.csv?ex=1', true, true],
  ['https://media.discordapp.net/attachments/1/2/a.csv', true, true],
  ['http://proxy.example:8080/files/a.csv', false, true],
  ['http://proxy.example:8081/files/a.csv', false, false],
  ['https://discord.com/api/a.csv', false, false],
  ['http://cdn.discordapp.com/a.csv', false, false],
  ['https://cdn.discordapp.com:8443/a.csv', false, false],
  ['https://cdn.discordapp.com.other.example/a.csv', false, false],
  ['https://cdn.discordapp.com@other.example/a.csv', false, false],
  ['https://name:word@cdn.discordapp.com/a.csv', false, false],
  ['blob:https://cdn.discordapp.com/a', false, false],
  ['data:text/csv,a,b', false, false],
  ['a.csv', false, false],
])('%s: %s with Discord’s API, and %s with another', (url, byDefault, withOwn) => {
  expect([mayFetch(url, DefaultRestOptions.api), mayFetch(url, OWN_API)]).toEqual([byDefault, withOwn]);
});

const servers: Server[] = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

async function serve(respond: RequestListener) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.headers);
    respond(request, response);
  }).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { asked, url: `${origin}/a.csv`, api: `${origin}/api` };
}

test('a file comes from the API’s origin, and from no other, even by a redirect', async () => {
  const other = await serve((_, response) => response.end('a,1'));
  const redirecting = await serve((_, response) => response.writeHead(302, { location: other.url }).end());

  expect(await fetchFile({ url: other.url, size: 3 }, redirecting.api)).toMatchObject({ fault: 'foreignHost' });
  expect(await fetchFile({ url: redirecting.url, size: 3 }, redirecting.api)).toMatchObject({ fault: 'notFetched' });
  expect(other.asked).toEqual([]);
  expect(String(await fetchFile({ url: other.url, size: 3 }, other.api))).toBe('a,1');
  expect(other.asked[0]).not.toHaveProperty('authorization');
});

test('a file that is said to be too large is not asked for, and one that never ends is dropped', async () => {
  let dropped: Promise<unknown>;
  const { url, api, asked } = await serve((_, response) => {
    const more = () => response.write(Buffer.alloc(2 ** 16), (error) => error || setImmediate(more));
    dropped = once(response, 'close');
    more();
  });

  expect(await fetchFile({ url, size: 2 ** 21 + 1 }, api)).toMatchObject({ fault: 'tooLarge' });
  expect(asked).toEqual([]);
  expect(await fetchFile({ url, size: 10 }, api)).toMatchObject({ fault: 'tooLarge' });
  await dropped;
});

test.each(
  Object.entries({
    expired: (response) => response.writeHead(404).end('a,1\nb,2'),
    'cut short': (response) => response.end('a,1'),
    stalled: (response) => response.write('a,1\nb,2'),
  }),
)('a file that is %s is not read', async (_how, respond) => {
  const { url, api } = await serve((_, response) => respond(response));
  expect(await fetchFile({ url, size: 7 }, api, 100)).toMatchObject({ fault: 'notFetched' });
});
