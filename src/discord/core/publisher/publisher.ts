import { ShardClientUtil } from 'discord.js';
import { findOpenGames, type Game, interruptGames, loadGame } from '../../../services/games.ts';
import type { GameRef, GuildScope } from '../../../services/records.ts';
import type { Responder } from '../responder.ts';
import type { Runtime } from '../runtime.ts';
import type { Thread } from '../threads.ts';
import { Deadlines, type GameMessages, type Gateway } from './deadlines.ts';
import { GameWriter, type Owner, type Showing } from './game-writer.ts';
import { type JobHandlers, JobLoop } from './job-loop.ts';

/** Owns every game's message, and the loop that fires deadlines. */
export class Publisher implements GameMessages {
  readonly #runtime: Runtime;
  readonly #gateway: Gateway;
  readonly #deadlines: Deadlines;
  readonly #writers = new Map<string, GameWriter>();
  /** While its present step may not be on show, a game's deadline waits. */
  readonly #busy = new Set<string>();
  readonly #interrupting = new Set<string>();
  readonly #asOwner: Owner = {
    isServed: (guildId) => this.#isServed(guildId),
    onRest: ({ id }) => this.#busy.delete(id),
    onFinished: ({ id }) => this.#writers.delete(id),
    onDatabaseFault: () => this.pauseDeadlines(),
  };

  constructor(runtime: Runtime, gateway: Gateway, jobHandlers: JobHandlers) {
    this.#runtime = runtime;
    this.#gateway = gateway;
    this.#deadlines = new Deadlines(runtime, gateway, this, new JobLoop(runtime, gateway, this, jobHandlers));
  }

  get busyGames(): number {
    return this.#busy.size;
  }

  isBusy(ref: GameRef): boolean {
    return this.#busy.has(ref.id);
  }

  /** Resolves to whether the game got shown at the first try. It never rejects. */
  show(game: Game, showing?: Showing): Promise<boolean> {
    this.#busy.add(game.id);
    return (this.#writers.get(game.id) ?? this.#openWriter(game.kind, game.id)).show(game, showing);
  }

  /** Brings the game's message up to date in the background, if it lags. */
  redraw(game: Game, askedBy?: Responder): void {
    this.#runtime.tasks.add(this.show(game, { askedBy }));
  }

  /** Has each game in the server or channel shown again with a fresh clock. */
  interrupt(scope: GuildScope): void {
    const key = scope.channelId ?? scope.guildId;
    // Replies fail in crowds when the bot is overloaded, and a write for each would add to the load.
    if (this.#interrupting.has(key)) return;
    this.#interrupting.add(key);
    this.#runtime.tasks.add(interruptGames(this.#runtime.context, scope).finally(() => this.#interrupting.delete(key)));
  }

  /** Finds out whether each game there can still be shown. A player may have closed the place, so only an outage earns time. */
  doubt(scope: GuildScope, thread?: Thread): void {
    const { context, tasks } = this.#runtime;
    const tryOut = async (ref: GameRef): Promise<unknown> => {
      const game = await loadGame(context, ref);
      return game && this.show(game, { doubted: { thread } });
    };
    if (this.#gateway.unavailableGuilds.has(scope.guildId)) this.interrupt(scope);
    else tasks.add(findOpenGames(context, scope).then((refs) => Promise.all(refs.map(tryOut))));
  }

  start(): void {
    this.#deadlines.start();
  }

  pauseDeadlines(): void {
    this.#deadlines.pause();
  }

  /** Cancels what is only scheduled. The next start shows every unfinished game again. */
  stop(): void {
    this.#deadlines.stop();
    for (const writer of this.#writers.values()) writer.stop();
  }

  #isServed(guildId: string): boolean {
    const { count, connected } = this.#gateway.shards();
    return (
      connected.includes(ShardClientUtil.shardIdForGuildId(guildId, count)) &&
      !this.#gateway.unavailableGuilds.has(guildId)
    );
  }

  #openWriter(kind: GameRef['kind'], id: string): GameWriter {
    const writer = new GameWriter(this.#runtime, { kind, id }, this.#asOwner);
    this.#writers.set(id, writer);
    return writer;
  }
}
