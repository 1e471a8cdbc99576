import { RESTJSONErrorCodes } from 'discord.js';
import { MINUTE } from '../../../game/time.ts';
import { type Game, pageOf, rememberMessage, spentMessageOf } from '../../../services/games.ts';
import { viewsOf } from '../../kinds.ts';
import { hasCode, type InteractionKey, isRefusedByDiscord, rateLimitWaitOf } from '../api.ts';
import { translatorOf } from '../language.ts';
import { renderView } from '../render.ts';
import type { Responder } from '../responder.ts';
import type { Runtime } from '../runtime.ts';
import type { View } from '../views/view.ts';
import { TOKEN_LIFE_MS } from './other-routes.ts';

/** Discord promises "a few minutes". */
const NONCE_LIFE_MS = MINUTE;

/** An interaction whose response is to be the game's message. */
export interface PendingResponse {
  responder: Responder;
  anew: boolean;
}

/** Where a game's message is, and the ways of writing to it. */
export class GameMessage {
  readonly #runtime: Runtime;
  #page: number | undefined;
  #channelId = '';
  #messageId: string | null = null;
  #token: { key: InteractionKey; expiresAt: number } | undefined;
  /** The channel that the game is to be posted in anew, until it has been. */
  #movingTo: string | undefined;
  #isPlaceStored = true;
  #canAttach = true;
  /** Messages to delete once the game has moved on. A reminder's id is known only when Discord answers. */
  #leftovers: (string | Promise<string | undefined>)[] = [];

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  get channelId(): string {
    return this.#channelId;
  }

  /** Writes the game as the interaction's response. False if that did not work. */
  async respond(game: Game, { responder, anew }: PendingResponse): Promise<boolean> {
    this.#follow(game);
    const { actor, source, canAttach } = responder.request;
    this.#canAttach = canAttach;
    const inPlace = source && !anew;
    this.#movingTo = anew ? actor.channelId : undefined;
    if (inPlace && (this.#messageId ? source.id !== this.#messageId : source.id === spentMessageOf(game))) {
      // An older copy was pressed, and it may be about to be deleted.
      responder.defer();
      this.tidyLater(source.id);
      return false;
    }
    try {
      const messageId = inPlace
        ? await responder.replace(this.#viewOf(game)).then(() => source.id)
        : await responder.post(this.#viewToPost(game));
      if (!messageId) return false;
      this.#moveTo(actor.channelId, messageId);
      this.#token = { key: responder.key, expiresAt: this.#runtime.context.clock.steady() + TOKEN_LIFE_MS };
      return true;
    } catch (err) {
      this.#runtime.logger.warn({ err }, 'Discord did not take a reply, so the game goes through the channel');
      return false;
    }
  }

  /** Edits through the newest token while it lives, else through the channel. `lost` calls for a new message. */
  async edit(game: Game): Promise<'edited' | 'lost' | 'neverPosted'> {
    this.#follow(game);
    const { api, context } = this.#runtime;
    const [messageId, token] = [this.#messageId, this.#token];
    if (!messageId) return 'neverPosted';
    const view = this.#viewOf(game);
    if (token && context.clock.steady() < token.expiresAt) {
      try {
        await api.withPayload(view, this.#canAttach, (payload) => api.editResponse(token.key, payload));
        return 'edited';
      } catch (error) {
        if (!isRefusedByDiscord(error) && !rateLimitWaitOf(error)) throw error;
      }
    }
    this.#token = undefined;
    try {
      await api.withPayload(view, this.#canAttach, (payload) => api.edit(this.#channelId, messageId, payload));
      return 'edited';
    } catch (error) {
      // An archived thread takes no edits, but a new message wakes it.
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.InvalidActionOnArchivedThread))
        return 'lost';
      throw error;
    }
  }

  /** Takes up the game's first message, if it was posted but never stored and its nonce may have lapsed. */
  async findUnstored(game: Game): Promise<void> {
    this.#follow(game);
    const { api, context } = this.#runtime;
    if (this.#messageId || this.#page !== 0 || context.clock.now() - game.createdAt < NONCE_LIFE_MS) return;
    const messageId = await api.findPosted(this.#channelId, game.id);
    if (messageId) this.#moveTo(this.#channelId, messageId);
  }

  /** Posts the game where a member asked for it, if their reply did not. False if it is to stay where it is. */
  async finishMove(game: Game): Promise<boolean> {
    this.#follow(game);
    if (!this.#movingTo) return false;
    try {
      await this.post(game, this.#movingTo);
      return true;
    } catch (error) {
      if (!isRefusedByDiscord(error) || !this.#messageId) throw error;
      this.#movingTo = undefined;
      return false;
    }
  }

  /** If this fails, the next write tries again. */
  async storePlace(game: Game): Promise<void> {
    if (this.#isPlaceStored || !this.#messageId) return;
    await rememberMessage(this.#runtime.context, game, this.#channelId, this.#messageId);
    this.#isPlaceStored = true;
  }

  async post(game: Game, channelId = this.#channelId): Promise<void> {
    this.#follow(game);
    const { api } = this.#runtime;
    // The same for every try at one message, also after a restart.
    const nonce = `${game.id.slice(0, 14)}-${this.#page}-${this.#messageId?.slice(-6) ?? ''}`;
    const posted = await api.withPayload(this.#viewToPost(game), this.#canAttach, (payload) =>
      api.post(channelId, payload, nonce),
    );
    this.#moveTo(channelId, posted.id);
    this.#token = undefined;
  }

  /** An edit notifies nobody, so a reminder is a message of its own. */
  remind(game: Game, userId: string): void {
    const { api, context, logger, tasks } = this.#runtime;
    const view = viewsOf(game.kind).reminder?.(
      translatorOf(context, game),
      { ...game, channelId: this.#channelId, messageId: this.#messageId },
      userId,
    );
    if (!view) return;
    const nonce = `${game.id.slice(0, 14)}-v${game.version}`;
    const posting = api.post(this.#channelId, renderView(view), nonce).then(
      ({ id }) => id,
      (err: unknown) => void logger.debug({ err }, 'A reminder could not be posted'),
    );
    tasks.add(posting);
    this.#leftovers.push(posting);
  }

  tidyLater(messageId: string): void {
    if (!this.#leftovers.includes(messageId)) this.#leftovers.push(messageId);
  }

  tidyUp(): void {
    const { api, tasks } = this.#runtime;
    const channelId = this.#channelId;
    for (const leftover of this.#leftovers.splice(0)) {
      tasks.add(Promise.resolve(leftover).then((id) => (id ? api.tidyAway(channelId, id) : undefined)));
    }
  }

  #viewOf(game: Game): View {
    return viewsOf(game.kind).message(translatorOf(this.#runtime.context, game), game);
  }

  /** A message that takes over from another has no news for a role. */
  #viewToPost(game: Game): View {
    return this.#messageId ? { ...this.#viewOf(game), pingRole: undefined } : this.#viewOf(game);
  }

  /** Takes the stored message id only on a new page, since the one held here is otherwise newer. */
  #follow(game: Game): void {
    const page = pageOf(game);
    if (page === this.#page) return;
    this.#page = page;
    this.#channelId = game.channelId;
    this.#messageId = game.messageId;
    this.#token = undefined;
    const spent = spentMessageOf(game);
    if (spent) this.tidyLater(spent);
  }

  #moveTo(channelId: string, messageId: string): void {
    this.#movingTo = undefined;
    if (messageId === this.#messageId) return;
    if (this.#messageId) this.tidyLater(this.#messageId);
    this.tidyUp();
    this.#channelId = channelId;
    this.#messageId = messageId;
    this.#isPlaceStored = false;
  }
}
