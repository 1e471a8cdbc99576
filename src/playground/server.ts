import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from '../monitoring/logger.ts';
import { StartupError } from '../startup-error.ts';
import { Mistake, type Room } from './room.ts';
import { routesFor, sendJson } from './routes.ts';
import type { TimeMachine } from './time-machine.ts';

const HEADERS = new Map([
  ['content-security-policy', "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

export interface PageServer {
  url: string;
  stop(): Promise<void>;
}

export async function servePage(port: number, room: Room, time: TimeMachine, logger: Logger): Promise<PageServer> {
  const routes = await routesFor(room, time);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path, search] = (request.url ?? '').split('?');
    const route = routes.get(`${request.method} ${path}`);
    if (!isFromOwnPage(request, path === '/'))
      sendJson(response, 403, { error: 'Only its own page may use the playground.' });
    else if (!route) sendJson(response, 404, { error: 'There is no such page.' });
    else await route({ request, response, query: new URLSearchParams(search) });
  }

  const server = createServer((request, response) => {
    response.setHeaders(HEADERS);
    answer(request, response).catch((err) => {
      if (err instanceof Mistake) return sendJson(response, 400, { error: err.message });
      logger.error({ err }, 'The playground could not answer its page');
      if (response.headersSent) response.end();
      else sendJson(response, 500, { error: 'Something went wrong: the terminal has the details.' });
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'is taken, perhaps by another playground' : `cannot be opened (${code})`;
    throw new StartupError(`Port ${port} ${cause}: set PLAYGROUND_PORT to a free port above 1023.`);
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/**
 * Host stops a site that points its own name at this machine, and the other two stop one that calls across.
 * Any port will do, so that a forwarded one works, and a link from anywhere may open the front page.
 */
function isFromOwnPage({ headers }: IncomingMessage, isFrontPage: boolean): boolean {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  const isOwnSite = isFrontPage || site === 'same-origin' || site === 'none';
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && origin === `http://${host}` && isOwnSite;
}
