import type { Database } from '../../src/store/database/database.ts';
import type { Tables } from './tables.ts';

/** Spoils the database, and returns what mends it. */
export type DatabaseFault = () => Promise<() => Promise<void>>;

/** Where the bot runs, through all of its lives: as a process of its own, or in a simulation. */
export interface Host {
  readonly log: string[];
  /** Each time it ended without being told to, or did not end well when it was. */
  readonly crashes: string[];
  readonly databaseFaults: DatabaseFault[];
  /** The bot's wall clock. */
  now(): number;
  /** Resolves once it is running, or has ended. */
  start(): Promise<void>;
  stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void>;
  /** Only while the bot is not running. */
  openDatabase(): Promise<Database>;
  readTables(): Promise<Tables>;
}
