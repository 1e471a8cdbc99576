import { setMaxListeners } from 'node:events';
import {
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  DiscordAPIError,
  type InteractionResponseType,
  type InternalRequest,
  RateLimitError,
  type REST,
  RESTEvents,
  RESTJSONErrorCodes,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { Clock } from '../../clock.ts';
import { SECOND } from '../../game/time.ts';
import type { Logger } from '../../monitoring/logger.ts';
import { isAttachment, type Payload, renderView, withoutRolePing } from './render.ts';
import type { Part, View } from './views/view.ts';

/** discord.js waits out rate limits without end. Past this, a request is taken back. */
export const REQUEST_LIMIT_MS = 15 * SECOND;
/** An interaction dies after 3 seconds, and its game's other writes wait behind the callback. */
const CALLBACK_LIMIT_MS = 5 * SECOND;

/** Refusals that are about where a message goes, so that it would fare no better without its files. */
const NOT_ABOUT_FILES = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.InvalidWebhookToken,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.ThreadLocked,
];

export class RequestTimeout extends Error {
  override readonly name = 'AbortError';
  /** It was waiting its turn under a rate limit, which is no sign of a fault. */
  readonly wasRateLimited: boolean;

  constructor(limitMs: number, wasRateLimited: boolean) {
    super(`Discord did not take the request in ${limitMs / SECOND} seconds`);
    this.wasRateLimited = wasRateLimited;
  }
}

/** What it takes to answer an interaction and, for a while, to edit the answer. */
export interface InteractionKey {
  id: string;
  applicationId: string;
  token: string;
}

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);
}

/** Discord understood the request and said no. A proxy's error or a reset token has no code, and says nothing of it. */
export function isRefusedByDiscord(error: unknown): boolean {
  return error instanceof DiscordAPIError && Number(error.code) > 0;
}

/** How long to wait if a rate limit is all that stopped the request, and otherwise null. */
export function rateLimitWaitOf(error: unknown): number | null {
  if (error instanceof RateLimitError) return Math.max(error.retryAfter, error.timeToReset);
  return error instanceof RequestTimeout && error.wasRateLimited ? 0 : null;
}

/** The routes the bot uses. Token routes go without the bot's token: a 401 there would make discord.js erase it. */
export class DiscordApi {
  readonly #rest: REST;
  readonly #clock: Clock;
  readonly #logger: Logger;
  readonly #pending = new Set<{ route: string; wasRateLimited: boolean }>();
  #globalWaits = 0;

  constructor(rest: REST, clock: Clock, logger: Logger) {
    this.#clock = clock;
    this.#rest = rest;
    this.#logger = logger;
    rest.on(RESTEvents.RateLimited, ({ global, majorParameter }) => {
      if (global) this.#globalWaits += 1;
      else for (const request of this.#pending) request.wasRateLimited ||= request.route.includes(majorParameter);
    });
  }

  /** discord.js times its rate limits by the wall clock, and would hold requests back for as long as that was set back. */
  forgetRateLimits(): void {
    this.#rest.globalReset = -1;
    this.#rest.handlers.clear();
  }

  /** Draws and renders a view for `send`. Where drawing fails or Discord refuses the files, the text goes alone. */
  async withPayload<Result>(
    view: View,
    canAttach: boolean,
    send: (payload: Payload) => Promise<Result>,
  ): Promise<Result> {
    const attachments = canAttach ? view.parts.filter(isAttachment) : [];
    if (attachments.length === 0) return send(renderView(view));

    const uploads = new Map<Part, Buffer>();
    for (const part of attachments) {
      try {
        uploads.set(part, part.type === 'picture' ? await part.draw() : part.data);
      } catch (err) {
        this.#logger.warn({ err }, 'A picture could not be drawn');
      }
    }
    try {
      return await send(renderView(view, uploads));
    } catch (error) {
      if (!isRefusedByDiscord(error) || hasCode(error, ...NOT_ABOUT_FILES)) throw error;
      return send(renderView(view));
    }
  }

  /** Returns the new message's id if `wantMessageId`. */
  async callback(
    key: InteractionKey,
    type: InteractionResponseType,
    content?: { body: object; files?: Payload['files'] },
    wantMessageId = false,
  ): Promise<string | undefined> {
    const request = {
      method: RequestMethod.Post,
      fullRoute: Routes.interactionCallback(key.id, key.token),
      auth: false,
      body: { type, data: content?.body },
      files: content?.files,
      query: wantMessageId ? new URLSearchParams({ with_response: 'true' }) : undefined,
    };
    const result = await this.#request<CallbackResult | undefined>(request, CALLBACK_LIMIT_MS);
    return wantMessageId ? result?.resource?.message?.id : undefined;
  }

  getResponse(key: InteractionKey): Promise<APIMessage> {
    return this.#request({ method: RequestMethod.Get, fullRoute: responseRoute(key), auth: false });
  }

  editResponse(key: InteractionKey, payload: Payload): Promise<APIMessage> {
    return this.#request({
      method: RequestMethod.Patch,
      fullRoute: responseRoute(key),
      auth: false,
      ...withoutRolePing(payload),
    });
  }

  followUp(key: InteractionKey, payload: Payload): Promise<APIMessage> {
    const fullRoute = Routes.webhook(key.applicationId, key.token);
    return this.#request({ method: RequestMethod.Post, fullRoute, auth: false, ...payload });
  }

  /** A repeat with the same `nonce` returns the first message, so a lost reply does not post twice. */
  post(channelId: string, { body, files }: Payload, nonce: string): Promise<APIMessage> {
    const fullRoute = Routes.channelMessages(channelId);
    return this.#request({
      method: RequestMethod.Post,
      fullRoute,
      body: { ...body, nonce, enforce_nonce: true },
      files,
    });
  }

  /**
   * Looks among a channel's latest messages for one of the bot's with a button that names `id`. That finds a post whose
   * nonce has lapsed, but only where the bot may read the history.
   */
  async findPosted(channelId: string, id: string): Promise<string | null> {
    const query = new URLSearchParams({ limit: '100' });
    const request = { method: RequestMethod.Get, fullRoute: Routes.channelMessages(channelId), query };
    const messages = await this.#request<APIMessage[]>(request).catch((error: unknown) => {
      if (isRefusedByDiscord(error)) return [];
      throw error;
    });
    const isIt = ({ author, components = [] }: APIMessage): boolean =>
      author.bot === true && JSON.stringify(components).includes(`:${id}:`);
    return messages.find(isIt)?.id ?? null;
  }

  edit(channelId: string, messageId: string, payload: Payload): Promise<APIMessage> {
    return this.#request({
      method: RequestMethod.Patch,
      fullRoute: Routes.channelMessage(channelId, messageId),
      ...withoutRolePing(payload),
    });
  }

  /** Tidying up is never worth a second try. */
  async tidyAway(channelId: string, messageId: string): Promise<void> {
    await this.#request({ method: RequestMethod.Delete, fullRoute: Routes.channelMessage(channelId, messageId) }).catch(
      (err: unknown) => this.#logger.debug({ err }, 'An old message could not be deleted'),
    );
  }

  /** Giving a role that is held, or taking one that is not, changes nothing. */
  setRole(
    { guildId, userId, roleId }: Record<'guildId' | 'userId' | 'roleId', string>,
    isHeld: boolean,
  ): Promise<unknown> {
    const method = isHeld ? RequestMethod.Put : RequestMethod.Delete;
    return this.#request({ method, fullRoute: Routes.guildMemberRole(guildId, userId, roleId) });
  }

  registerCommands(applicationId: string, body: readonly object[]): Promise<unknown> {
    return this.#request({ method: RequestMethod.Put, fullRoute: Routes.applicationCommands(applicationId), body });
  }

  /** The signal stops further tries, but discord.js does not hear it while it sleeps through a rate limit. */
  #request<Result>(request: InternalRequest, limitMs = REQUEST_LIMIT_MS): Promise<Result> {
    return new Promise((resolve, reject) => {
      const limit = new AbortController();
      // discord.js adds a listener for each try, and Node would print a warning from the eleventh on.
      setMaxListeners(0, limit.signal);
      const pending = { route: request.fullRoute, wasRateLimited: false };
      const globalWaits = this.#globalWaits;
      this.#pending.add(pending);
      const cancel = this.#clock.after(limitMs, () => {
        reject(new RequestTimeout(limitMs, pending.wasRateLimited || this.#globalWaits > globalWaits));
        limit.abort();
      });
      const answer = this.#rest.request({ ...request, signal: limit.signal }) as Promise<Result>;
      const settled = (): void => {
        cancel();
        this.#pending.delete(pending);
      };
      answer.finally(settled).then(resolve, reject);
    });
  }
}

function responseRoute(key: InteractionKey): `/${string}` {
  return Routes.webhookMessage(key.applicationId, key.token, '@original');
}
