import { setImmediate as letOthersIn } from 'node:timers/promises';
import { Turns } from '../turns.ts';
import { Alarm } from './alarm.ts';
import { DamagedRow } from './damage/read-column.ts';
import type { Database } from './database/database.ts';
import { isUnavailable } from './database/faults.ts';
import type { MemberHasher } from './privacy/member-hash.ts';
import { ServerCache, type ServerFacts } from './server-cache.ts';
import { ReadAhead, type Unit, type Wanted } from './unit.ts';

/** Large enough to share one disk flush widely, small enough that a burst's first replies leave early. */
const BATCH_SIZE = 128;
/** A server's share of a batch while another is waiting. It is a time, since one unit can cost as much as a hundred. */
const SHARE_MS = 20;
/** SQLite never yields to the event loop by itself, and deferrals and heartbeats must go out. */
const YIELD_EVERY_MS = 10;
const TRANSACTION_LIMITS = { maxWait: 5_000, timeout: 120_000 };

/** The database is full, locked or out of reach. Trying again later may work. */
export class StoreUnavailable extends Error {}

/** A unit of work in the queue. */
export interface Queued {
  server: string;
  work(unit: Unit): Promise<unknown>;
  wanted: Wanted | undefined;
  /** It deletes personal data. SQLite's log holds old copies of pages, so it is emptied after. */
  erases: boolean;
  /** Work that clears the way for another try after a damaged row, and what to do once that is committed. */
  recover(unit: Unit, damage: DamagedRow): Promise<() => void>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Runs the waiting units in shared transactions, servers taking turns, and answers each after its commit. */
export class Queue {
  readonly jobAlarm = new Alarm();
  readonly gameAlarm = new Alarm();
  readonly #database: Database;
  readonly #hashMember: MemberHasher;
  /** By server. Every message needs its language, also while the database is away. */
  readonly fixedLanguages = new Map<string, string>();
  readonly #serverFacts: ServerFacts = new Map();
  readonly #waiting = new Turns<Queued>();
  /** The units of a batch that failed. Each runs alone, so that the fault costs only the one that caused it. */
  readonly #suspects = new WeakSet<Queued>();
  #draining: Promise<void> | undefined;

  constructor(database: Database, hashMember: MemberHasher) {
    this.#database = database;
    this.#hashMember = hashMember;
  }

  add(queued: Queued): void {
    this.#waiting.add(queued);
    this.#draining ??= this.#drain();
  }

  async close(): Promise<void> {
    while (this.#draining) await this.#draining;
    await this.#database.close();
  }

  async #drain(): Promise<void> {
    do {
      // Lets replies leave and the next batch gather.
      await letOthersIn();
      const batch = this.#waiting.next(BATCH_SIZE);
      const suspect = batch.findIndex((queued) => this.#suspects.has(queued));
      if (suspect >= 0) batch.length = Math.max(1, suspect);
      await this.#runBatch(batch).catch((error: unknown) => this.#fail(batch, error));
    } while (this.#waiting.servers > 0);
    this.#draining = undefined;
  }

  async #runBatch(batch: Queued[]): Promise<void> {
    try {
      const results = await this.#transact((unit) => this.#work(unit, batch));
      if ([...results.keys()].some(({ erases }) => erases)) await this.#emptyLog();
      for (const [queued, result] of results) {
        this.#waiting.finish(queued.server);
        queued.resolve(result);
      }
    } catch (error) {
      const [queued] = batch;
      if (!(error instanceof DamagedRow && queued && batch.length === 1)) throw error;
      const report = await this.#transact((unit) => queued.recover(unit, error));
      report();
      this.#suspects.add(queued);
      this.#waiting.pass(queued.server);
    }
  }

  /** The results of the units that fitted in their servers' shares. The others wait for the next batch. */
  async #work(unit: Unit, batch: Queued[]): Promise<Map<Queued, unknown>> {
    await unit.readAhead.fill(
      unit,
      batch.flatMap((queued) => queued.wanted ?? []),
    );
    const results = new Map<Queued, unknown>();
    const spentMs = new Map<string, number>();
    let yieldedAt = performance.now();
    for (const queued of batch) {
      if (performance.now() - yieldedAt > YIELD_EVERY_MS) {
        await letOthersIn();
        yieldedAt = performance.now();
      }
      const spent = spentMs.get(queued.server) ?? 0;
      if (spent > SHARE_MS && this.#waiting.servers > 1) continue;
      const started = performance.now();
      results.set(queued, await queued.work(unit));
      spentMs.set(queued.server, spent + performance.now() - started);
    }
    return results;
  }

  #fail(batch: Queued[], error: unknown): void {
    // No retries then: each would wait for the database in turn, and a commit whose answer was lost could count twice.
    const unavailable = isUnavailable(error);
    for (const queued of batch) {
      if (unavailable || batch.length === 1) {
        this.#waiting.finish(queued.server);
        queued.reject(unavailable ? new StoreUnavailable('The database is unavailable', { cause: error }) : error);
      } else {
        this.#suspects.add(queued);
      }
    }
  }

  /** Fails while a backup runs. That is ignored: the commit stands, and later writes overwrite the log. */
  async #emptyLog(): Promise<void> {
    if (this.#database.engine !== 'sqlite') return;
    await this.#database.client.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`.catch(() => undefined);
  }

  #transact<Result>(work: (unit: Unit) => Promise<Result>): Promise<Result> {
    return this.#database.client.$transaction(async (tables) => {
      const direct = this.#database.direct();
      const result = await work({
        tables,
        direct,
        readAhead: new ReadAhead(),
        servers: new ServerCache(this.#serverFacts),
        jobAlarm: this.jobAlarm,
        gameAlarm: this.gameAlarm,
        hashMember: this.#hashMember,
      });
      await direct.flush();
      return result;
    }, TRANSACTION_LIMITS);
  }
}
