import { type Bot, startBot } from '../../src/bot.ts';
import type { Clock } from '../../src/clock.ts';
import { createLogger } from '../../src/monitoring/logger.ts';
import type { Database } from '../../src/store/database/database.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import type { DatabaseFault, Host } from '../soak/host.ts';
import { type Tables, tablesIn } from '../soak/tables.ts';
import type { SimulatedDatabase } from './database.ts';
import { Process, type Scheduler } from './scheduler.ts';
import type { Wire } from './wire.ts';

/** As `RATE_LIMIT` is unless a host sets it. */
const RATE_LIMIT = 30;
const STOP_LIMIT_MS = 15_000;

interface Parts {
  scheduler: Scheduler;
  wire: Wire;
  database: SimulatedDatabase;
  databaseUrl: string;
  note(line: string): void;
}

/** The simulated computer that the bot runs on. Each life is the whole bot, started anew. */
export class Machine implements Host {
  readonly log: string[] = [];
  readonly crashes: string[] = [];
  readonly #parts: Parts;
  #skewMs = 0;
  #life: { process: Process; running: Promise<Bot | undefined> } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get databaseFaults(): DatabaseFault[] {
    return this.#parts.database.faults;
  }

  now(): number {
    return Date.now() - this.#parts.scheduler.running.skewMs + this.#skewMs;
  }

  moveClock(byMs: number): void {
    this.#parts.note(`clock set by ${byMs} ms`);
    this.#skewMs += byMs;
    if (this.#life) this.#life.process.skewMs = this.#skewMs;
  }

  freeze(forMs: number): void {
    this.#parts.note(`frozen for ${forMs} ms`);
    this.#life.process.frozenUntil = this.#parts.scheduler.now + forMs;
  }

  async openDatabase(): Promise<Database> {
    return this.#parts.database.connect();
  }

  async readTables(): Promise<Tables> {
    return tablesIn(await this.#parts.database.dump(), this.now());
  }

  async start(): Promise<void> {
    if (!this.#life) {
      this.#parts.note('start');
      const process = Object.assign(new Process(), { skewMs: this.#skewMs });
      this.#life = { process, running: this.#runIn(process, () => this.#startBot(process)) };
    }
    await this.#life.running;
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const { scheduler, wire, database, note } = this.#parts;
    const life = this.#life;
    if (!life) return;
    note(signal);
    if (signal === 'SIGTERM') {
      const bot = await life.running;
      await Promise.race([this.#runIn(life.process, async () => bot?.stop()), scheduler.sleep(STOP_LIMIT_MS)]);
    }
    this.#life = undefined;
    life.process.isDead = true;
    wire.closeSocketsOf(life.process);
    await database.disconnect();
  }

  /** Has the process do the work, and tells the world how it went. */
  #runIn<Result>(process: Process, work: () => Promise<Result>): Promise<Result | undefined> {
    const { scheduler } = this.#parts;
    return new Promise((resolve) => {
      const run = async (): Promise<void> => {
        const result = await work().catch((error: Error) => void this.crashes.push(`Ended with ${error.stack}`));
        scheduler.after(0, () => resolve(result), scheduler.world);
      };
      scheduler.after(0, run, process);
    });
  }

  #startBot(process: Process): Promise<Bot> {
    const { scheduler, wire, database, databaseUrl, note } = this.#parts;
    const { token, apiUrl } = wire.discord;
    /** The scheduler's whole design rests on this, so it is checked wherever the bot looks at the time or logs. */
    const checked = <Value>(value: Value): Value => {
      if (process.isDead || scheduler.running !== process) this.crashes.push(new Error('A life ran out of turn').stack);
      return value;
    };
    const clock: Clock = {
      now: () => checked(Date.now()),
      steady: () => checked(scheduler.now),
      after(delayMs, task) {
        const event = checked(scheduler.after(delayMs, task));
        return () => {
          event.task = undefined;
        };
      },
    };
    const write = (line: string): void => {
      this.log.push(checked(line));
      // A stack names this machine's paths.
      note(`log ${line.trim().replace(/,"stack":"(\\.|[^"])*"/, '')}`);
    };
    return startBot({
      token,
      apiUrl,
      makeRequest: wire.makeRequest,
      database: parseDatabaseUrl(databaseUrl),
      open: async () => database.connect(),
      shards: undefined,
      rateLimit: RATE_LIMIT,
      logger: createLogger('info', [token], { write }),
      clock,
    });
  }
}
