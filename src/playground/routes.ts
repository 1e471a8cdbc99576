import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { buffer, json } from 'node:stream/consumers';
import { DISCORD_LIKE_LATENCY_MS, type Member } from '../standin/index.ts';
import { Actions } from './actions.ts';
import { follow, visibleMessage } from './feed.ts';
import { languagesIn } from './languages.ts';
import type { Visitor } from './room.ts';
import { Mistake, type Room, titleOf } from './room.ts';
import { suggest } from './suggestions.ts';
import type { TimeMachine } from './time-machine.ts';

const PAGE_FOLDER = new URL('../../assets/playground/', import.meta.url);
const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};
const MAX_ACTION_BYTES = 32_768;
/** What Discord takes from a member without a subscription. */
const MAX_FILE_BYTES = 10 * 1024 * 1024;
const FILES_KEPT = 10;

interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  query: URLSearchParams;
}

type Route = (call: Call) => void | Promise<void>;

/** By method and path. What a member sees or does is asked for as one `member`, in the first channel or in `channel`. */
export async function routesFor(room: Room, time: TimeMachine): Promise<Map<string, Route>> {
  const actions = new Actions(room);
  const memberIn = (query: URLSearchParams): Member => {
    const member = room.members.find(({ id }) => id === query.get('member'));
    if (!member) throw new Mistake('There is no such member.');
    return member;
  };
  const visitorIn = (query: URLSearchParams): Visitor => {
    const channel = room.channels.find(({ id }) => id === (query.get('channel') || id));
    if (!channel) throw new Mistake('There is no such channel.');
    return { member: memberIn(query), channel };
  };

  const routes: Record<string, Route> = {
    'GET /members': ({ response }) =>
      sendJson(
        response,
        200,
        room.members.map((member) => ({
          id: member.id,
          name: member.name,
          title: titleOf(room, member),
        })),
      ),

    'GET /channels': ({ response }) =>
      sendJson(
        response,
        200,
        room.channels.map(({ id, name }) => ({ id, name })),
      ),

    'GET /latency': ({ response }) => sendJson(response, 200, { on: room.discord.latencyMs > 0 }),

    'POST /latency': ({ response, query }) => {
      const on = query.get('on') === 'true';
      room.discord.latencyMs = on ? DISCORD_LIKE_LATENCY_MS : 0;
      sendJson(response, 200, { on });
    },

    'GET /language': ({ response, query }) =>
      sendJson(response, 200, { locale: memberIn(query).locale, languages: languagesIn(room) }),

    'POST /language': ({ response, query }) => {
      const languages = languagesIn(room);
      const locale = languages.find((language) => language.locale === query.get('locale'))?.locale;
      if (!locale) throw new Mistake('There is no such language.');
      memberIn(query).locale = locale;
      sendJson(response, 200, { locale, languages });
    },

    'POST /skip': async ({ response, query }) => {
      await time.skip(Number(query.get('minutes')) * 60_000);
      sendJson(response, 200, { now: room.clock.now() });
    },

    'GET /suggestions': async ({ response, query }) =>
      sendJson(response, 200, await suggest(room, visitorIn(query), query.get('line') ?? '')),

    'POST /upload': async ({ request, response, query }) => {
      if (!(Number(request.headers['content-length']) <= MAX_FILE_BYTES))
        throw new Mistake('Discord takes no file over 10 MB.');
      // As Discord does. It also keeps the name one word of a command.
      const filename = (query.get('name') || 'file').replace(/[\s:]/g, '_');
      room.files.set(filename, { filename, bytes: await buffer(request) });
      for (const old of [...room.files.keys()].slice(1, -FILES_KEPT)) room.files.delete(old);
      sendJson(response, 200, { filename });
    },

    'POST /action': async ({ request, response, query }) =>
      sendJson(response, 200, await actions.take(visitorIn(query), await readAction(request))),

    'GET /events': ({ response, query }) => {
      const visitor = visitorIn(query);
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n');
      response.once(
        'close',
        follow(room, visitor, (event) => response.write(`data: ${JSON.stringify(event)}\n\n`)),
      );
    },

    'GET /file': ({ response, query }) => {
      const message = visibleMessage(room, memberIn(query), query.get('message') ?? '');
      const file = message?.attachments.find(({ id }) => id === query.get('file'));
      if (!file) return sendJson(response, 404, { error: 'That file is gone.' });
      response
        .writeHead(200, { 'content-type': file.contentType, 'content-disposition': 'attachment' })
        .end(file.bytes);
    },
  };

  for (const name of await readdir(PAGE_FOLDER)) {
    const type = PAGE_TYPES[extname(name)];
    if (!type) continue;
    const bytes = await readFile(new URL(name, PAGE_FOLDER));
    routes[`GET /${name === 'index.html' ? '' : name}`] = ({ response }) =>
      void response.writeHead(200, { 'content-type': type }).end(bytes);
  }
  return new Map(Object.entries(routes));
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

async function readAction(request: IncomingMessage): Promise<unknown> {
  const isSmall = Number(request.headers['content-length']) <= MAX_ACTION_BYTES;
  if (!isSmall) throw new Mistake('That is too long to send.');
  return json(request).catch(() => undefined);
}
