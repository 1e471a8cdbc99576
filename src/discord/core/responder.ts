import { InteractionResponseType as Callback, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import { type DiscordApi, hasCode, type InteractionKey, isRefusedByDiscord, RequestTimeout } from './api.ts';
import { type Payload, renderForm, seenOnlyByOne, withoutRolePing } from './render.ts';
import type { Request } from './request.ts';
import type { Form, View } from './views/view.ts';
import { notice } from './views/view.ts';

/** A larger upload might not finish inside Discord's 3 seconds. */
const QUICK_UPLOAD_BYTES = 256 * 1024;

/** `thinking` is a deferred command, with its private loading message; `acknowledged` is a deferred press. */
type Stage = 'fresh' | 'thinking' | 'acknowledged' | 'answered';

/** Answers one interaction. Discord takes one first response, so this knows what has been sent and what may follow. */
export class Responder {
  readonly key: InteractionKey;
  readonly request: Request;
  readonly #api: DiscordApi;
  #stage: Stage = 'fresh';
  #deferring: Promise<unknown> | undefined;
  readonly #onAcknowledged: (() => void)[] = [];

  constructor(api: DiscordApi, key: InteractionKey, request: Request) {
    this.#api = api;
    this.key = key;
    this.request = request;
  }

  /** Whether the member is still looking at a spinner. */
  get owesReply(): boolean {
    return this.#stage === 'fresh' || this.#stage === 'thinking';
  }

  /** The token is of no use until Discord has taken a first response, which may never be. Call this before one is sent. */
  whenAcknowledged(listener: () => void): void {
    this.#onAcknowledged.push(listener);
  }

  /** Buys time, unless a response has already been sent. If it fails, what follows fails with its error. */
  defer(): void {
    if (this.#stage !== 'fresh') return;
    this.#stage = this.request.source ? 'acknowledged' : 'thinking';
    this.#deferring = this.request.source
      ? this.#callback(Callback.DeferredMessageUpdate)
      : this.#callback(Callback.DeferredChannelMessageWithSource, { body: { flags: MessageFlags.Ephemeral } });
    this.#deferring.catch(() => undefined);
  }

  /** Answers a press without showing anything. */
  async acknowledge(): Promise<void> {
    this.defer();
    await this.#deferring;
  }

  /** A new message. After a deferral it can only be private. */
  send(view: View, visibility: 'private' | 'public'): Promise<unknown> {
    return this.#write(view, async (payload, stage) => {
      if (stage === 'thinking') return this.#api.editResponse(this.key, payload);
      const flagged = visibility === 'private' ? seenOnlyByOne(payload) : payload;
      if (stage === 'fresh') return this.#callback(Callback.ChannelMessageWithSource, flagged);
      return this.#api.followUp(this.key, flagged);
    });
  }

  /** Rewrites the message whose button was pressed. */
  replace(view: View): Promise<unknown> {
    return this.#write(view, (payload, stage) =>
      stage === 'fresh'
        ? this.#callback(Callback.UpdateMessage, withoutRolePing(payload))
        : this.#api.editResponse(this.key, payload),
    );
  }

  /** Makes a public message the response and returns its id, or null if a deferral got there first. */
  post(view: View): Promise<string | null> {
    return this.#api.withPayload(view, this.request.canAttach, async (payload) => {
      if (this.#stage !== 'fresh') return null;
      const id = await this.#answer(() => this.#callback(Callback.ChannelMessageWithSource, payload, true));
      return id ?? (await this.#api.getResponse(this.key)).id;
    });
  }

  open(form: Form): Promise<unknown> {
    if (this.#stage !== 'fresh') return this.send(notice(this.request.t('notice.pressAgain')), 'private');
    return this.#answer(() => this.#callback(Callback.Modal, { body: renderForm(form) }));
  }

  #write(view: View, send: (payload: Payload, stage: Stage) => Promise<unknown>): Promise<unknown> {
    return this.#api.withPayload(view, this.request.canAttach, (payload) => {
      if (payload.files.some(({ data }) => Buffer.isBuffer(data) && data.length > QUICK_UPLOAD_BYTES)) this.defer();
      return this.#answer((stage) => send(payload, stage));
    });
  }

  /** A response that Discord refuses leaves room for another, as long as the interaction lives. */
  async #answer<Result>(send: (stage: Stage) => Promise<Result>): Promise<Result> {
    const stage = this.#stage;
    this.#stage = 'answered';
    if (this.#deferring) await this.#deferring;
    try {
      return await send(stage);
    } catch (error) {
      if (isRefusedByDiscord(error) && !hasCode(error, RESTJSONErrorCodes.UnknownInteraction)) this.#stage = stage;
      throw error;
    }
  }

  /** A lost connection gets one more try. "Already acknowledged" then means that the first one arrived. */
  async #callback(
    type: Callback,
    content?: { body: object } | Payload,
    wantMessageId = false,
  ): Promise<string | undefined> {
    for (let tries = 1; ; tries++) {
      try {
        const messageId = await this.#api.callback(this.key, type, content, wantMessageId);
        for (const listener of this.#onAcknowledged) listener();
        return messageId;
      } catch (error) {
        if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
        if (tries > 1 || isRefusedByDiscord(error) || error instanceof RequestTimeout) throw error;
      }
    }
  }
}
