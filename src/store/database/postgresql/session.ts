import pg from 'pg';
import { explain } from '../explain.ts';

export function connectionSettings(url: string): pg.ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: 5_000, keepAlive: true, application_name: 'sumdown' };
}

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
    // Whatever the server's default, a read after waiting for a lock must see what the holder committed.
    await session.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    const result = await work(session);
    await session.query('COMMIT');
    return result;
  } catch (error) {
    throw explain({ engine: 'postgresql', url }, error);
  } finally {
    await session?.end();
  }
}

export async function tableNames(session: pg.Client): Promise<string[]> {
  const { rows } = await session.query<{ tablename: string }>(
    'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()',
  );
  return rows.map((row) => row.tablename);
}
