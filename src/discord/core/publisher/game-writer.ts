import { MINUTE, SECOND } from '../../../game/time.ts';
import {
  type Game,
  haltGame,
  loadGame,
  makeUpForLostMessage,
  markEndShown,
  restartGameClock,
} from '../../../services/games.ts';
import { type GameRef, StoreUnavailable } from '../../../services/records.ts';
import { isRefusedByDiscord, rateLimitWaitOf } from '../api.ts';
import type { Responder } from '../responder.ts';
import type { Runtime } from '../runtime.ts';
import type { Thread } from '../threads.ts';
import { GameMessage, type PendingResponse } from './game-message.ts';
import { OtherRoutes } from './other-routes.ts';

/** A step that took longer than this to appear gets its time back. */
const LATE_MS = 3 * SECOND;
/** A stale click this soon after a write is a double click, and needs no redraw. A later one gets the message redrawn. */
const TRUST_MS = 3 * SECOND;
/** How long writes may fail before the game is halted, and before its players go untold of that. */
const PATIENCE_MS = { halt: MINUTE, silence: 15 * MINUTE };
const RETRY_MS = { first: 2 * SECOND, longest: 15 * SECOND, database: 5 * SECOND, halted: MINUTE };

export interface Showing {
  response?: PendingResponse;
  /** The game has just been opened, so no earlier try can have posted it. */
  isNew?: boolean;
  /** An interaction that is answered otherwise. Its member is told if the game cannot be shown. */
  askedBy?: Responder;
  /** The game's channel may just have closed, so it is written even if nothing has changed. */
  doubted?: { thread: Thread | undefined };
  /** A member to ping once the game is on show. */
  remind?: string;
  /** Another message, to delete once the game is on show. */
  spentMessageId?: string | null;
}

export interface Owner {
  /** False while Discord reports the server as down, or its shard is not connected. */
  isServed(guildId: string): boolean;
  /** No write is in flight, or waiting for a retry. */
  onRest(game: GameRef): void;
  onFinished(game: GameRef): void;
  onDatabaseFault(): void;
}

/** Keeps one game's message up to date: one write in flight, always of the newest state, tried again if it fails. */
export class GameWriter {
  readonly #runtime: Runtime;
  readonly #ref: GameRef;
  readonly #message: GameMessage;
  readonly #otherRoutes: OtherRoutes;
  readonly #owner: Owner;
  #queue: Promise<unknown> = Promise.resolve();
  #writes = 0;
  /** Held only while writes wait, so that a quiet game costs next to no memory. */
  #newest: Game | undefined;
  #shownVersion = -1;
  #shownAt = 0;
  #failing: { since: number; cancelRetry(): void } | undefined;
  #finished = false;

  constructor(runtime: Runtime, ref: GameRef, owner: Owner) {
    this.#runtime = runtime;
    this.#ref = ref;
    this.#message = new GameMessage(runtime);
    this.#otherRoutes = new OtherRoutes(runtime);
    this.#owner = owner;
  }

  /** Resolves to whether the game got shown at the first try. */
  show(game: Game, showing: Showing = {}): Promise<boolean> {
    if (game.version >= (this.#newest?.version ?? 0)) this.#newest = game;
    this.#noteRoutes(game, showing);
    const askedAt = this.#runtime.context.clock.steady();
    this.#writes += 1;
    const done = this.#queue
      .then(() => this.#write(this.#newest ?? game, showing, askedAt))
      .catch((error: unknown) => this.#failed(error, game))
      .finally(() => {
        if (--this.#writes > 0) return;
        this.#newest = undefined;
        if (this.#finished) this.stop();
        if (!this.#failing) this.#owner.onRest(this.#ref);
        if (this.#finished) this.#owner.onFinished(this.#ref);
      });
    this.#queue = done;
    return done;
  }

  /** Cancels the next try, if one is scheduled. */
  stop(): void {
    this.#failing?.cancelRetry();
    this.#failing = undefined;
  }

  #noteRoutes(game: Game, { response, askedBy = response?.responder, doubted }: Showing): void {
    this.#otherRoutes.noteThread(game.channelId, doubted?.thread);
    if (!askedBy) return;
    const { actor, thread } = askedBy.request;
    this.#otherRoutes.noteInteraction(askedBy);
    if (response || actor.channelId === game.channelId) this.#otherRoutes.noteThread(actor.channelId, thread);
  }

  async #write(known: Game, showing: Showing, askedAt: number): Promise<boolean> {
    const { response, doubted, remind, spentMessageId } = showing;
    const { context } = this.#runtime;
    const trusted = !doubted && !this.#failing && askedAt - this.#shownAt < TRUST_MS;
    if (!response && trusted && known.version <= this.#shownVersion) return true;
    if (spentMessageId) this.#message.tidyLater(spentMessageId);

    let game = known;
    if (this.#failing) game = (await restartGameClock(context, this.#ref)) ?? game;
    else if (game.version < this.#shownVersion) game = (await loadGame(context, this.#ref)) ?? game;
    if (!response || !(await this.#message.respond(game, response))) game = await this.#deliver(game, showing);

    const isNews = game.version > this.#shownVersion;
    this.#shownVersion = game.version;
    this.#shownAt = context.clock.steady();
    this.stop();
    if (isNews || response) this.#message.tidyUp();
    await this.#message.storePlace(game);
    if (game.endedAt !== null) await this.#finish();
    else if (remind) this.#message.remind(game, remind);
    else if (isNews && this.#shownAt - askedAt > LATE_MS) await restartGameClock(context, this.#ref);
    return true;
  }

  /** Shows the game with no interaction to answer, and returns the state that was shown. */
  async #deliver(game: Game, { response, isNew }: Showing): Promise<Game> {
    let fresh = game;
    if (!(await this.#message.finishMove(game))) {
      await this.#message.findUnstored(game);
      const edit = await this.#message.edit(game);
      if (edit === 'edited') return game;
      if (edit === 'lost') fresh = (await makeUpForLostMessage(this.#runtime.context, this.#ref)) ?? game;
      await this.#message.post(fresh);
    }
    // After a failure or a restart, Discord may have handed back an earlier try's message, with that try's text.
    if (this.#failing || (this.#shownVersion < 0 && !response && !isNew)) await this.#message.edit(fresh);
    return fresh;
  }

  async #failed(err: unknown, game: Game): Promise<false> {
    const { context, logger } = this.#runtime;
    const since = this.#failing?.since ?? context.clock.steady();
    this.stop();
    try {
      if (err instanceof StoreUnavailable) throw err;
      await this.#recover(err, game, since);
    } catch (fault) {
      if (fault instanceof StoreUnavailable) {
        this.#owner.onDatabaseFault();
        this.#wait(game, RETRY_MS.database);
      } else logger.warn({ err: fault, game: this.#ref }, 'A game that cannot be shown could not be halted');
    }
    return false;
  }

  async #recover(err: unknown, game: Game, since: number): Promise<void> {
    const { context, logger, metrics } = this.#runtime;
    const waitMs = this.#owner.isServed(game.guildId) ? rateLimitWaitOf(err) : RETRY_MS.longest;
    if (waitMs !== null) {
      logger.info({ game: this.#ref }, 'A game waits for Discord');
      return this.#wait(game, waitMs);
    }

    const failingMs = context.clock.steady() - since;
    const isHopeless = isRefusedByDiscord(err) || failingMs >= PATIENCE_MS.silence;
    const halts = isHopeless || failingMs >= PATIENCE_MS.halt;
    metrics.deliveryFailed(halts);
    logger.warn({ err, game: this.#ref }, halts ? 'A game cannot be shown' : 'A game could not be shown yet');
    if (!halts) return this.#retry(game, since, Math.min(RETRY_MS.longest, failingMs));

    const halted = await haltGame(context, this.#ref);
    if (!halted) return this.#finish();
    this.#newest = halted.game;
    if (!isHopeless) return this.#retry(halted.game, since, RETRY_MS.halted);
    if (halted.isNews) await this.#tell(halted.game);
    if (halted.game.endedAt !== null) await this.#finish();
  }

  /** A rate limit or an outage says nothing about this game, so its failures are counted afresh afterwards. */
  #wait(game: Game, waitMs: number): void {
    this.#retry(game, this.#runtime.context.clock.steady() + Math.min(waitMs, RETRY_MS.halted), waitMs);
  }

  #retry(game: Game, since: number, delayMs: number): void {
    const { context, tasks } = this.#runtime;
    const delay = Math.min(RETRY_MS.halted, Math.max(RETRY_MS.first, delayMs));
    this.#failing = { since, cancelRetry: context.clock.after(delay, () => tasks.add(this.show(game))) };
  }

  /** An edit may work where a post did not. */
  async #tell(game: Game): Promise<void> {
    const edit = await this.#message.edit(game).catch(() => 'refused');
    if (edit !== 'edited') await this.#otherRoutes.tell(game, this.#message.channelId);
  }

  async #finish(): Promise<void> {
    await markEndShown(this.#runtime.context, this.#ref);
    this.#finished = true;
  }
}
