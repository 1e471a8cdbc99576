import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { StandIn } from '../../src/standin/index.ts';
import type { Database } from '../../src/store/database/database.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import { openDatabase } from '../../src/store/database/open.ts';
import { dumpDatabase } from '../../test/support/database.ts';
import { fillDatabase, lockDatabase } from '../../test/support/database-faults.ts';
import type { Host } from './host.ts';
import { type Tables, tablesIn } from './tables.ts';

const START_LIMIT_MS = 60_000;
const DEADLOCK = '40P01';

/** The built bot, as a process of its own. */
export class Program implements Host {
  readonly log: string[] = [];
  readonly crashes: string[] = [];
  readonly databaseFaults = [lockDatabase, fillDatabase].map((spoil) => async () => {
    const mend = await despiteDeadlocks(() => spoil(this.#env.DATABASE_URL));
    return () => despiteDeadlocks(mend);
  });
  readonly #script: string;
  readonly #env: Record<string, string>;
  #life: { child: ChildProcess; running: Promise<unknown>; ended: Promise<unknown> } | undefined;

  constructor(script: string, discord: StandIn, databaseUrl: string) {
    this.#script = resolve(script);
    this.#env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: databaseUrl };
    process.on('exit', () => this.#life?.child.kill('SIGKILL')).on('SIGTERM', () => process.exit(1));
  }

  now(): number {
    return Date.now();
  }

  openDatabase(): Promise<Database> {
    return openDatabase(parseDatabaseUrl(this.#env.DATABASE_URL));
  }

  async readTables(): Promise<Tables> {
    const readAt = this.now();
    return tablesIn(await dumpDatabase(this.#env.DATABASE_URL), readAt);
  }

  async start(): Promise<void> {
    this.#life ??= this.#spawn();
    const { child, running, ended } = this.#life;
    const limit = setTimeout(() => child.kill('SIGABRT'), START_LIMIT_MS);
    await Promise.race([running, ended]);
    clearTimeout(limit);
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    this.#life?.child.kill(signal);
    await this.#life?.ended;
    this.#life = undefined;
  }

  #spawn() {
    const child = spawn(process.execPath, [this.#script], { cwd: tmpdir(), env: this.#env });
    const running = new Promise<void>((started) => {
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          if (line.startsWith('Sumdown is running')) started();
          else this.log.push(line);
        });
      }
    });
    const ended = once(child, 'close').then(([code, signal]) => {
      const wasTold = child.killed && (signal === 'SIGKILL' || code === 0);
      if (!wasTold) this.crashes.push(`Ended with ${signal ?? code} after: ${this.log.at(-1)}`);
    });
    return { child, running, ended };
  }
}

/** PostgreSQL may settle a clash with the bot's own locks against either side. */
async function despiteDeadlocks<Result>(work: () => Promise<Result>, triesLeft = 10): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error.code !== DEADLOCK || triesLeft === 0) throw error;
    return despiteDeadlocks(work, triesLeft - 1);
  }
}
