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

/** Creates or migrates the database and connects. Only the engine in use is loaded. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const opening =
    location.engine === 'sqlite'
      ? (await import('./sqlite/open.ts')).openSqlite(location.path)
      : (await import('./postgresql/open.ts')).openPostgres(location.url);
  return opening.catch((error: unknown) => {
    throw explain(location, error);
  });
}
