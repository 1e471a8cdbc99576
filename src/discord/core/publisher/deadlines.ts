import type { Guild } from 'discord.js';
import { SECOND } from '../../../game/time.ts';
import { abandonGame, findDueGames, type Game, interruptGames, wakeGame } from '../../../services/games.ts';
import type { Woken } from '../../../services/lifecycle.ts';
import {
  type DueGame,
  GAME_KINDS,
  type GameKind,
  type GameRef,
  type Shards,
  StoreUnavailable,
  type WatchedScope,
} from '../../../services/records.ts';
import type { Runtime } from '../runtime.ts';
import { DueWatch } from './due-watch.ts';
import type { Showing } from './game-writer.ts';
import type { JobLoop } from './job-loop.ts';
import { CHANNELS_AT_ONCE, GAMES_IN_A_CHANNEL, WakeSlots } from './wake-slots.ts';

const TICK_MS = 250;
/** A shard left unserved for longer than this was down, as far as its players could tell. */
const OUTAGE_MS = 5 * SECOND;

export interface Gateway {
  /** This process's shards, and those of them that are connected now. */
  shards(): Shards & { connected: number[] };
  /** The servers that Discord reports as down. */
  readonly unavailableGuilds: ReadonlySet<string>;
  /** A server's roles and channels as the gateway last gave them. */
  guild(guildId: string): Guild | undefined;
}

/** What the loop needs of whoever writes the games' messages. */
export interface GameMessages {
  /** How many games have a write in flight or waiting for a retry. */
  readonly busyGames: number;
  isBusy(ref: GameRef): boolean;
  show(game: Game, showing: Showing): Promise<boolean>;
}

/** Wakes each game, and runs each job, when it comes due. After any outage, games get their time again instead. */
export class Deadlines {
  readonly #runtime: Runtime;
  readonly #gateway: Gateway;
  readonly #messages: GameMessages;
  readonly #jobs: JobLoop;
  readonly #watch: DueWatch;
  /** By shard, in steady time. */
  readonly #lastServed = new Map<number, number>();
  /** Each kind has its own, so that a quiz does not wait behind a channel full of duels. */
  readonly #slots = GAME_KINDS.map((kind) => ({ kind, slots: new WakeSlots() }));
  /** Games that can be neither woken nor ended. They are left alone until the next start. */
  readonly #broken = new Set<string>();
  #wallClockLead: number;
  #pausedUntil = 0;
  /** Unset while a tick is running. */
  #cancelTick: (() => void) | undefined;
  #isHurried = false;
  #stopped = false;

  constructor(runtime: Runtime, gateway: Gateway, messages: GameMessages, jobs: JobLoop) {
    const { clock } = runtime.context;
    this.#runtime = runtime;
    this.#gateway = gateway;
    this.#messages = messages;
    this.#jobs = jobs;
    this.#watch = new DueWatch(runtime.context);
    this.#wallClockLead = clock.now() - clock.steady();
  }

  start(): void {
    for (const shard of this.#gateway.shards().ids) this.#lastServed.set(shard, this.#runtime.context.clock.steady());
    this.#tickNow();
  }

  /** Long enough to count as an outage, so that nobody loses time to a database that refused their move. */
  pause(): void {
    this.#pausedUntil = this.#runtime.context.clock.steady() + OUTAGE_MS + TICK_MS;
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelTick?.();
  }

  get isHeld(): boolean {
    return this.#stopped || this.#runtime.context.clock.steady() < this.#pausedUntil;
  }

  #tickNow(): void {
    const { context, tasks } = this.#runtime;
    this.#cancelTick?.();
    this.#cancelTick = undefined;
    this.#isHurried = false;
    const scheduleNext = (): void => {
      if (this.#stopped) return;
      if (this.#isHurried) this.#tickNow();
      else this.#cancelTick = context.clock.after(TICK_MS, () => this.#tickNow());
    };
    tasks.add(
      this.#tick()
        .catch((error: unknown) => this.fault(error))
        .then(scheduleNext),
    );
  }

  /** Brings the next tick forward, because more may be due than there was room for. */
  hurry(): void {
    if (this.#stopped) return;
    if (this.#cancelTick) this.#tickNow();
    else this.#isHurried = true;
  }

  async #tick(): Promise<void> {
    if (this.isHeld) return;
    const { count, ids, connected } = this.#gateway.shards();
    await this.#noticeOutages({ count, ids }, connected);
    if (connected.length === 0) return;
    const served = { count, ids: connected, exceptGuilds: [...this.#gateway.unavailableGuilds] };
    const waking = this.#wakeAllDue({ ...served, exceptGames: [...this.#broken] });
    await Promise.all([waking, this.#jobs.runDue(served, this)]);
  }

  /** A wall clock that has been set, either way, has made every stored deadline wrong. */
  async #noticeOutages({ count, ids }: Shards, connected: number[]): Promise<void> {
    const { context, api } = this.#runtime;
    const now = context.clock.steady();
    const lead = context.clock.now() - now;
    const wasSet = Math.abs(lead - this.#wallClockLead) > OUTAGE_MS;
    if (wasSet) api.forgetRateLimits();
    const neglected = ids.filter((shard) => wasSet || now - (this.#lastServed.get(shard) ?? now) > OUTAGE_MS);
    if (neglected.length > 0) await interruptGames(context, { count, ids: neglected });
    this.#wallClockLead = lead;
    for (const shard of [...neglected, ...connected]) this.#lastServed.set(shard, now);
  }

  async #wakeAllDue(served: WatchedScope): Promise<void> {
    const kinds = await this.#watch.dueKinds(served);
    const due = this.#slots.filter(({ kind }) => kinds.includes(kind));
    await Promise.all(due.map(({ kind, slots }) => this.#wakeDue(kind, slots, served)));
  }

  async #wakeDue(kind: GameKind, slots: WakeSlots, served: WatchedScope): Promise<void> {
    const { context, tasks } = this.#runtime;
    const limit = CHANNELS_AT_ONCE * GAMES_IN_A_CHANNEL + this.#messages.busyGames;
    const due = await findDueGames(context, kind, { ...served, exceptChannels: slots.fullChannels }, limit);
    if (this.isHeld) return;
    for (const ref of due) {
      if (this.#messages.isBusy(ref) || this.#broken.has(ref.id) || !slots.take(ref)) continue;
      // A channel that has just filled its slots may have crowded others out of the list.
      if (slots.isFull(ref.channelId) && due.length === limit) this.hurry();
      const release = (): void => {
        if (slots.isFull(ref.channelId)) this.hurry();
        slots.release(ref);
      };
      tasks.add(this.#wake(ref).finally(release));
    }
  }

  async #wake(ref: DueGame): Promise<void> {
    try {
      const woken = await this.#wakeOrEnd(ref);
      if (woken) await this.#messages.show(woken.game, woken);
    } catch (err) {
      if (err instanceof StoreUnavailable) return this.fault(err);
      this.#runtime.logger.error({ err, game: ref }, 'A stored game cannot be read');
      this.#broken.add(ref.id);
    }
  }

  /**
   * Tries twice, since one failure can be a clash with another process. A game that fails again is ended, or it would
   * fail on every tick.
   */
  async #wakeOrEnd(ref: DueGame): Promise<Woken<Game> | null> {
    const { context, logger } = this.#runtime;
    for (let tries = 0; tries < 2; tries++) {
      try {
        return await wakeGame(context, ref);
      } catch (err) {
        if (err instanceof StoreUnavailable) throw err;
        logger.error({ err, game: ref }, 'A deadline failed');
      }
    }
    const game = await abandonGame(context, ref);
    return game && { game };
  }

  fault(err: unknown): void {
    this.#runtime.logger.error({ err }, 'Deadlines wait for the database');
    this.pause();
  }
}
