import type { ZodType } from 'zod';
import { commandsShape } from '../rules/commands.ts';
import { callbackShape, messageShape } from '../rules/message.ts';
import type { RouteName } from '../types.ts';
import * as applicationRoutes from './application-routes.ts';
import type { Call } from './call.ts';
import { callback } from './callback.ts';
import * as channelRoutes from './channel-routes.ts';
import * as guildRoutes from './guild-routes.ts';
import * as tokenRoutes from './token-routes.ts';

const HANDLERS: Record<RouteName, (call: Call) => object | undefined> = {
  callback,
  ...guildRoutes,
  ...tokenRoutes,
  ...channelRoutes,
  ...applicationRoutes,
};

export interface Route {
  readonly name: RouteName;
  readonly method: string;
  /** Spelled as in Discord's schema. */
  readonly template: string;
  readonly pattern: RegExp;
  readonly needsBotToken: boolean;
  readonly shape?: ZodType;
  /** Returns the response's body, or nothing for a 204. */
  readonly handle: (call: Call) => object | undefined;
}

function route(name: RouteName, method: string, template: string, shape?: ZodType): Route {
  const pattern = new RegExp(`^${template.replace(/{\w+_id}/g, '(\\d+)').replace(/{\w+_token}/, '([^/]+)')}$`);
  return {
    name,
    method,
    template,
    pattern,
    shape,
    needsBotToken: !template.includes('_token}'),
    handle: HANDLERS[name],
  };
}

const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const MESSAGES = '/channels/{channel_id}/messages';
const MEMBER = '/guilds/{guild_id}/members/{user_id}';
const COMMANDS = '/applications/{application_id}/commands';

export const ROUTES: readonly Route[] = [
  route('callback', 'POST', '/interactions/{interaction_id}/{interaction_token}/callback', callbackShape),
  route('followUp', 'POST', WEBHOOK, messageShape),
  ...[`${WEBHOOK}/messages/@original`, `${WEBHOOK}/messages/{message_id}`].flatMap((template) => [
    route('tokenGet', 'GET', template),
    route('tokenEdit', 'PATCH', template, messageShape),
    route('tokenDelete', 'DELETE', template),
  ]),
  route('channelPost', 'POST', MESSAGES, messageShape),
  route('channelList', 'GET', MESSAGES),
  route('channelGet', 'GET', `${MESSAGES}/{message_id}`),
  route('channelEdit', 'PATCH', `${MESSAGES}/{message_id}`, messageShape),
  route('channelDelete', 'DELETE', `${MESSAGES}/{message_id}`),
  route('getMember', 'GET', MEMBER),
  route('giveRole', 'PUT', `${MEMBER}/roles/{role_id}`),
  route('takeRole', 'DELETE', `${MEMBER}/roles/{role_id}`),
  route('getCommands', 'GET', COMMANDS),
  route('putCommands', 'PUT', COMMANDS, commandsShape),
  route('gateway', 'GET', '/gateway/bot'),
  route('user', 'GET', '/users/@me'),
  route('application', 'GET', '/applications/@me'),
  route('application', 'GET', '/oauth2/applications/@me'),
];
