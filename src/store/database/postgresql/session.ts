import pg from 'pg';
import { StartupError } from '../../../startup-error.ts';
import { explain } from '../explain.ts';
import { chosenSchema, describeDatabase } from '../location.ts';
import { CONNECT_TIMEOUT_MS, connectionSettings } from './settings.ts';

/** Whatever the server's default, a read after waiting for a lock must see what the holder committed. */
const BEGIN = {
  text: 'BEGIN ISOLATION LEVEL READ COMMITTED',
  // A pooler accepts the login by itself, and only now waits for a connection to the server.
  query_timeout: CONNECT_TIMEOUT_MS,
};

const SCHEMA = `
  SELECT current_schema() AS current, current_setting('search_path') AS path, EXISTS (
    SELECT FROM pg_namespace
    WHERE quote_ident(nspname) = ANY (regexp_split_to_array(current_setting('search_path'), '\\s*,\\s*'))
  ) AS exists`;

/** Runs the work in one transaction on a connection of its own. Faults come out as one line for the host. */
export async function inTransaction<Result>(
  url: string,
  work: (session: pg.Client) => Promise<Result>,
): Promise<Result> {
  let session: pg.Client | undefined;
  try {
    session = new pg.Client(connectionSettings(url));
    // The query in flight rejects with the same fault; an event that nobody hears would end the process.
    session.on('error', () => {});
    await session.connect();
    await session.query(BEGIN);
    const schema = chosenSchema(url);
    if (schema) await session.query(useSchema(schema));
    const result = await work(session);
    await session.query('COMMIT');
    return result;
  } catch (error) {
    throw explain({ engine: 'postgresql', url }, error);
  } finally {
    await session?.end();
  }
}

/** The statement that keeps the rest of a transaction to this schema. */
export function useSchema(schema: string): string {
  return `SET LOCAL search_path = ${pg.escapeIdentifier(schema)}`;
}

/** The schema that holds the tables. PostgreSQL passes over one that is missing or forbidden, without a word. */
export async function currentSchema(session: pg.Client, url: string): Promise<string> {
  const location = { engine: 'postgresql', url } as const;
  const [found] = (await session.query<{ current: string | null; path: string; exists: boolean }>(SCHEMA)).rows;
  if (found?.current) return found.current;
  if (found?.exists) throw explain(location, { code: '42501' });
  throw new StartupError(
    `The ${describeDatabase(location)} has no schema ${found?.path}: ` +
      'create it with CREATE SCHEMA, owned by this user, or correct its name in DATABASE_URL.',
  );
}

/** A pooler makes up the process id that it gives at login, since it has not yet picked a server connection. */
export async function isPooled(session: pg.Client): Promise<boolean> {
  const { rows } = await session.query<{ id: number }>('SELECT pg_backend_pid() AS id');
  return rows[0]?.id !== Reflect.get(session, 'processID');
}

/** From version 14 on, if the server was built with it. */
export async function offersLz4(session: pg.Client): Promise<boolean> {
  const offered = "SELECT FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)";
  return (await session.query(offered)).rowCount === 1;
}

export async function tableNames(session: pg.Client): Promise<string[]> {
  const { rows } = await session.query<{ tablename: string }>(
    'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()',
  );
  return rows.map((row) => row.tablename);
}
