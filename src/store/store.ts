import type { Alarm } from './alarm.ts';
import type { DamagedRow } from './damage/read-column.ts';
import { type SetAside, setAside } from './damage/set-aside.ts';
import type { Database } from './database/database.ts';
import { memberHasher } from './privacy/member-hash.ts';
import { Queue } from './queue.ts';
import type { Unit, Wanted } from './unit.ts';

export { StoreUnavailable } from './queue.ts';

/** The line for work that belongs to no one server. */
const HOUSEKEEPING = '';

export interface StoreOptions {
  /** Keys the hashes that stand for erased members. */
  secret: string;
  now(): number;
  /** Called once for each damaged row, after it has been set aside. */
  onDamage(damage: SetAside): void;
  /** Called once for each unit, when its work first begins. */
  onTurn?(waitedMs: number): void;
}

/**
 * The one way to the database. Waiting units of work run in one transaction and are answered after its commit. A unit
 * may be run again, after a failed batch or a damaged row, so it must have no side effects and must return a refusal,
 * not throw it.
 */
export class Store {
  readonly #queue: Queue;
  readonly #options: StoreOptions;
  readonly #server: string;

  private constructor(queue: Queue, options: StoreOptions, server: string) {
    this.#queue = queue;
    this.#options = options;
    this.#server = server;
  }

  static on(database: Database, options: StoreOptions): Store {
    return new Store(new Queue(database, memberHasher(options.secret)), options, HOUSEKEEPING);
  }

  get jobAlarm(): Alarm {
    return this.#queue.jobAlarm;
  }

  get gameAlarm(): Alarm {
    return this.#queue.gameAlarm;
  }

  get fixedLanguages(): Map<string, string> {
    return this.#queue.fixedLanguages;
  }

  /** The same store, with units waiting in that server's line. Only units of one line keep their order. */
  forServer(guildId: string): Store {
    return new Store(this.#queue, this.#options, guildId);
  }

  /** Naming the record that `work` will load lets a batch read all such records in one query. */
  run<Result>(work: (unit: Unit) => Promise<Result>, wanted?: Wanted): Promise<Result> {
    return this.#add(work, wanted, false);
  }

  /** As `run`, for work that deletes personal data. */
  erase<Result>(work: (unit: Unit) => Promise<Result>): Promise<Result> {
    return this.#add(work, undefined, true);
  }

  async isReachable(): Promise<boolean> {
    return this.run((unit) => unit.tables.guild.findFirst({ select: { id: true } })).then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    return this.#queue.close();
  }

  #add<Result>(work: (unit: Unit) => Promise<Result>, wanted: Wanted | undefined, erases: boolean): Promise<Result> {
    let queuedAt: number | undefined = performance.now();
    const timed = (unit: Unit): Promise<Result> => {
      if (queuedAt !== undefined) this.#options.onTurn?.(performance.now() - queuedAt);
      queuedAt = undefined;
      return work(unit);
    };
    let lastPlace: string | undefined;
    const recover = async (unit: Unit, damage: DamagedRow): Promise<() => void> => {
      // Setting it aside did not help, and trying again would never end.
      if (damage.place === lastPlace) throw damage;
      lastPlace = damage.place;
      const found = await setAside(unit, damage, this.#options.now());
      return () => found && this.#options.onDamage(found);
    };
    return new Promise<Result>((resolve, reject) => {
      this.#queue.add({ server: this.#server, work: timed, wanted, erases, recover, resolve, reject });
    });
  }
}
