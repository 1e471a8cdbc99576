import { STATUS_CODES } from 'node:http';
import type { RESTOptions } from 'discord.js';
import { type Dispatcher, Headers, request } from 'undici';

export type MakeRequest = RESTOptions['makeRequest'];
type Reply = Awaited<ReturnType<MakeRequest>>;

/**
 * Sends a request as discord.js does. Its own puts a getter on each reply, and V8 then keeps the whole request until a
 * full collection, which was most of what filled the heap under load.
 */
export async function makeRequest(...[url, init]: Parameters<MakeRequest>): Promise<Reply> {
  const { statusCode: status, headers, body } = await request(url, init as Omit<Dispatcher.RequestOptions, 'path'>);
  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers: new Headers(headers as Record<string, string>),
    body,
    bodyUsed: false,
    json: () => body.json(),
    text: () => body.text(),
    arrayBuffer: () => body.arrayBuffer(),
  };
}
