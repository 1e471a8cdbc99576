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
/** A server's share of a batch while another is waiting. It is a time, since one job can cost as much as a hundred. */
const SHARE_MS = 20;
/** SQLite never yields to the event loop by itself, and deferrals and heartbeats must go out. */
const YIELD_EVERY_MS = 10;
const TRANSACTION_LIMITS = { maxWait: 5_000, timeout: 120_000 };

/** The database is full, locked or out of reach. Trying again later may work. */
export class StoreUnavailable extends Error {}

export interface Job {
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

/** Runs the waiting jobs in shared transactions, servers taking turns, and answers each after its commit. */
export class Queue {
  readonly jobAlarm = new Alarm();
  readonly gameAlarm = new Alarm();
  readonly #database: Database;
  readonly #hashMember: MemberHasher;
  /** By server. Every message needs its language, also while the database is away. */
  readonly fixedLanguages = new Map<string, string>();
  readonly #serverFacts: ServerFacts = new Map();
  readonly #waiting = new Turns<Job>();
  /** The jobs of a batch that failed. Each runs alone, so that the fault costs only the one that caused it. */
  readonly #suspects = new WeakSet<Job>();
  #draining: Promise<void> | undefined;

  constructor(database: Database, hashMember: MemberHasher) {
    this.#database = database;
    this.#hashMember = hashMember;
  }

  add(job: Job): void {
    this.#waiting.add(job);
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
      const jobs = this.#waiting.next(BATCH_SIZE);
      const suspect = jobs.findIndex((job) => this.#suspects.has(job));
      if (suspect >= 0) jobs.length = Math.max(1, suspect);
      await this.#runBatch(jobs).catch((error: unknown) => this.#fail(jobs, error));
    } while (this.#waiting.servers > 0);
    this.#draining = undefined;
  }

  async #runBatch(jobs: Job[]): Promise<void> {
    try {
      const results = await this.#transact((unit) => this.#work(unit, jobs));
      if ([...results.keys()].some(({ erases }) => erases)) await this.#emptyLog();
      for (const [job, result] of results) {
        this.#waiting.finish(job.server);
        job.resolve(result);
      }
    } catch (error) {
      const [job] = jobs;
      if (!(error instanceof DamagedRow && job && jobs.length === 1)) throw error;
      const report = await this.#transact((unit) => job.recover(unit, error));
      report();
      this.#suspects.add(job);
      this.#waiting.pass(job.server);
    }
  }

  /** The results of the jobs that fitted in their servers' shares. The others wait for the next batch. */
  async #work(unit: Unit, jobs: Job[]): Promise<Map<Job, unknown>> {
    await unit.readAhead.fill(
      unit,
      jobs.flatMap((job) => job.wanted ?? []),
    );
    const results = new Map<Job, unknown>();
    const spentMs = new Map<string, number>();
    let yieldedAt = performance.now();
    for (const job of jobs) {
      if (performance.now() - yieldedAt > YIELD_EVERY_MS) {
        await letOthersIn();
        yieldedAt = performance.now();
      }
      const spent = spentMs.get(job.server) ?? 0;
      if (spent > SHARE_MS && this.#waiting.servers > 1) continue;
      const started = performance.now();
      results.set(job, await job.work(unit));
      spentMs.set(job.server, spent + performance.now() - started);
    }
    return results;
  }

  #fail(jobs: Job[], error: unknown): void {
    // No retries then: each would wait for the database in turn, and a commit whose answer was lost could count twice.
    const unavailable = isUnavailable(error);
    for (const job of jobs) {
      if (unavailable || jobs.length === 1) {
        this.#waiting.finish(job.server);
        job.reject(unavailable ? new StoreUnavailable('The database is unavailable', { cause: error }) : error);
      } else {
        this.#suspects.add(job);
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
