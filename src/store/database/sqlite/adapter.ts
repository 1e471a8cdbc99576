import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import {
  DriverAdapterError,
  type SqlDriverAdapter,
  type SqlQuery,
  type Transaction,
} from '@prisma/driver-adapter-utils';
import type Sqlite from 'better-sqlite3';
import { cacheStatements } from './statement-cache.ts';

/** Waiting for a lock blocks the event loop. */
const BUSY_TIMEOUT_MS = 100;

/**
 * Folding the log into the file blocks the event loop too, for as long as the log is. Small commits are folded in
 * often, so that no pause is long. A busy bot's large ones wait for SQLite's own limit, as they rewrite the same pages.
 */
const CHECKPOINT_EVERY = 50;

const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA wal_autocheckpoint = 2000;
  PRAGMA foreign_keys = ON;
  PRAGMA secure_delete = ON`;

/**
 * Prisma's adapter with transactions that survive faults. Its own keep their mutex after a failed BEGIN,
 * stay open after a failed COMMIT, and go on writing, unprotected, after SQLite has rolled back on a full disk.
 */
export class SqliteAdapter extends PrismaBetterSqlite3 {
  constructor(path: string) {
    super({ url: `file:${path}`, timeout: BUSY_TIMEOUT_MS });
  }

  override async connect(): Promise<SqlDriverAdapter> {
    const adapter = await super.connect();
    // Only the connection knows whether a transaction is open, and the adapter has no accessor for it.
    const connection: Sqlite.Database = Reflect.get(adapter, 'client');
    try {
      connection.exec(SETTINGS);
    } catch (error) {
      connection.close();
      throw error;
    }
    cacheStatements(connection);
    let previousEnded = Promise.resolve();
    let begun = 0;
    adapter.startTransaction = (): Promise<Transaction> =>
      new Promise((resolve, reject) => {
        previousEnded = previousEnded.then(() => {
          if (++begun % CHECKPOINT_EVERY === 0) checkpoint(connection);
          return new Promise<void>((end) => begin(adapter, connection, end).then(resolve, reject));
        });
      });
    return adapter;
  }
}

function checkpoint(connection: Sqlite.Database): void {
  try {
    connection.exec('PRAGMA wal_checkpoint(PASSIVE)');
  } catch {
    // The log stays whole, and the transaction that follows reports a disk that is full or failing.
  }
}

async function begin(adapter: SqlDriverAdapter, connection: Sqlite.Database, end: () => void): Promise<Transaction> {
  let ended = false;
  const whileOpen = async <Result>(run: () => Promise<Result>): Promise<Result> => {
    if (ended || !connection.inTransaction) throw rolledBack();
    return run();
  };
  const finish = async (): Promise<void> => {
    try {
      if (!ended && connection.inTransaction) connection.exec('ROLLBACK');
    } finally {
      ended = true;
      end();
    }
  };

  try {
    await adapter.executeScript('BEGIN');
  } catch (error) {
    await finish();
    throw error;
  }
  return {
    provider: adapter.provider,
    adapterName: adapter.adapterName,
    // Prisma then leaves COMMIT and ROLLBACK to the two methods below.
    options: { usePhantomQuery: true },
    queryRaw: (query: SqlQuery) => whileOpen(() => adapter.queryRaw(query)),
    executeRaw: (query: SqlQuery) => whileOpen(() => adapter.executeRaw(query)),
    commit: () => whileOpen(() => adapter.executeScript('COMMIT')).finally(finish),
    rollback: finish,
  };
}

function rolledBack(): DriverAdapterError {
  const message = 'the transaction was rolled back by an earlier fault';
  return new DriverAdapterError({ kind: 'sqlite', extendedCode: 4, originalCode: 'SQLITE_ABORT', message });
}
