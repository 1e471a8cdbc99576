import type { Random } from '../../src/game/random.ts';
import type { Database } from '../../src/store/database/database.ts';
import type { Unit } from '../../src/store/unit.ts';
import { dumpDatabase } from '../../test/support/database.ts';
import { fillDatabase } from '../../test/support/database-faults.ts';
import type { DatabaseFault } from '../soak/host.ts';
import type { Scheduler } from './scheduler.ts';

/** Before a transaction begins, before it commits, and before the bot hears of that. */
const WAIT = { usualMs: [0, 6], spikeMs: [50, 2500], spikes: 0.001 } as const;
/** Differs after a write. */
const WRITES = {
  sqlite: 'SELECT CAST(total_changes() AS TEXT) AS writes',
  postgresql: 'SELECT pg_current_xact_id_if_assigned()::text AS writes',
};
const NEVER = new Promise<never>(() => {});

export type CommitMoment = 'mid-transaction' | 'after a commit';
type Work = (tables: Unit['tables']) => Promise<unknown>;

/**
 * The real database, on which time passes only between a transaction's steps. Its statements run with the scheduler
 * held, so how long they really take changes nothing. One client serves every life, since a new one compiles each query anew.
 */
export class SimulatedDatabase {
  readonly faults: DatabaseFault[] = [
    () => this.#spoil('away'),
    () => this.#spoil('losing its answers'),
    async () => {
      const mend = await this.#betweenTransactions(() => fillDatabase(this.#url));
      return () => this.#betweenTransactions(mend);
    },
  ];
  readonly #real: Database;
  readonly #url: string;
  readonly #scheduler: Scheduler;
  readonly #random: Random;
  #trouble: 'away' | 'losing its answers' | undefined;
  #trap: { moment: CommitMoment; spring(): void } | undefined;
  /** Set while a transaction has done its work and is not yet committed. */
  #rollBack: (() => Promise<unknown>) | undefined;

  constructor(real: Database, url: string, scheduler: Scheduler, random: Random) {
    this.#real = real;
    this.#url = url;
    this.#scheduler = scheduler;
    this.#random = random;
  }

  connect(): Database {
    const client = {
      $transaction: (work: Work, limits: object) => this.#transact(work, limits),
      $queryRaw: (...query: [TemplateStringsArray]) =>
        this.#scheduler.outsideTime(() => this.#real.client.$queryRaw(...query)),
    };
    return { ...this.#real, client: client as never, applied: [], close: async () => {} };
  }

  dump(): Promise<string> {
    return this.#scheduler.outsideTime(() => dumpDatabase(this.#url, (sql) => this.#real.client.$queryRawUnsafe(sql)));
  }

  /** The next transaction that writes gets no further than `moment`, and calls `spring` there. */
  trap(moment: CommitMoment, spring: () => void): void {
    this.#trap = { moment, spring };
  }

  /** What the engine does when the process that it served has died. */
  async disconnect(): Promise<void> {
    this.#trap = undefined;
    await this.#rollBack?.();
  }

  async #transact(work: Work, limits: object): Promise<unknown> {
    const scheduler = this.#scheduler;
    const owner = scheduler.running;
    await scheduler.sleep(this.#waitMs());
    if (this.#trouble === 'away') throw connectionLost();
    const trap = this.#trap;
    let isTrapped = false;
    let release = scheduler.hold();

    const workAndWait: Work = async (tables) => {
      const before = trap && (await this.#writesOf(tables));
      const result = await work(tables);
      isTrapped = trap !== undefined && before !== (await this.#writesOf(tables));
      await new Promise<void>((commit, rollBack) => {
        const goOn = (next: () => void): Promise<unknown> => {
          this.#rollBack = undefined;
          release = scheduler.hold();
          next();
          return ended;
        };
        this.#rollBack = () => goOn(() => rollBack(new Error('Killed')));
        if (isTrapped && trap.moment === 'mid-transaction') trap.spring();
        else scheduler.after(this.#waitMs(), () => goOn(commit));
        release();
      });
      return result;
    };
    const transaction = this.#real.client.$transaction(workAndWait, limits);
    const ended = Promise.allSettled([transaction]).then(() => release());
    await ended;

    if (owner.isDead) return NEVER;
    if (isTrapped) {
      trap.spring();
      return NEVER;
    }
    await scheduler.sleep(this.#waitMs());
    if (this.#trouble === 'losing its answers') throw connectionLost();
    return transaction;
  }

  async #writesOf(tables: Unit['tables']): Promise<string | null> {
    const [{ writes }] = await tables.$queryRawUnsafe<{ writes: string | null }[]>(WRITES[this.#real.engine]);
    return writes;
  }

  async #spoil(trouble: 'away' | 'losing its answers'): Promise<() => Promise<void>> {
    this.#trouble = trouble;
    return async () => {
      this.#trouble = undefined;
    };
  }

  /** An open transaction would hold the work up for ever, since time stands still meanwhile. */
  async #betweenTransactions<Result>(work: () => Promise<Result>): Promise<Result> {
    while (this.#rollBack) await this.#scheduler.sleep(1);
    return this.#scheduler.outsideTime(work);
  }

  #waitMs(): number {
    return this.#random.int(...WAIT[this.#random.chance(WAIT.spikes) ? 'spikeMs' : 'usualMs']);
  }
}

function connectionLost(): Error {
  return Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' });
}
