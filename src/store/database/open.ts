import type { PrismaClient } from '../generated/sqlite/client.ts';
import { explain } from './explain.ts';
import type { DatabaseLocation, Engine } from './location.ts';

export interface Database {
  engine: Engine;
  /** Both engines' clients come from one schema, so SQLite's type stands for either. */
  client: PrismaClient;
  /** The migrations that opening it applied. */
  applied: string[];
  close(): Promise<void>;
}

/** Prisma's defaults of 2 and 5 seconds would fail sound work on a busy machine. */
const TRANSACTION_LIMITS = { maxWait: 10_000, timeout: 60_000 };
export type TransactionLimits = typeof TRANSACTION_LIMITS;

/** Creates or migrates the database and connects. Only the engine in use is loaded. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const opening =
    location.engine === 'sqlite'
      ? (await import('./sqlite/open.ts')).openSqlite(location.path, TRANSACTION_LIMITS)
      : (await import('./postgresql/open.ts')).openPostgres(location.url, TRANSACTION_LIMITS);
  return opening.catch((error: unknown) => {
    throw explain(location, error);
  });
}
