import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import * as sqlite from '../../src/store/database/sqlite/file.ts';

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

/** A story makes hundreds of commits, and on a disk it waits for each to be flushed. */
export const QUICK_FOLDER = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

/** An empty database: on the server that TEST_POSTGRES_URL names, else a SQLite file that does not exist yet. */
export async function createTestDatabase(parent = tmpdir()): Promise<TestDatabase> {
  const server = process.env.TEST_POSTGRES_URL;
  if (!server) {
    const folder = mkdtempSync(join(parent, 'sumdown-test-'));
    return {
      url: `file:${join(folder, 'sumdown.db')}`,
      drop: async () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }),
    };
  }
  const name = `sumdown_test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(server, `CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return { url: url.href, drop: async () => void (await onPostgres(server, `DROP DATABASE ${name} WITH (FORCE)`)) };
}

/** Every row of every table as of one moment, a sorted line each: the table's name, then the row as JSON. */
export async function dumpDatabase(url: string, query = (sql: string) => onPostgres(url, sql)): Promise<string> {
  const location = parseDatabaseUrl(url);
  const lines = location.engine === 'sqlite' ? dumpSqlite(location.path) : await dumpPostgres(query);
  return lines.sort().join('\n');
}

/** Runs one statement on a connection of its own. */
export async function onPostgres(url: string, sql: string): Promise<Record<string, unknown>[]> {
  const { default: pg } = await import('pg');
  const session = new pg.Client(url);
  await session.connect();
  try {
    return (await session.query(sql)).rows;
  } finally {
    await session.end();
  }
}

function dumpSqlite(path: string): string[] {
  const withBigInts = (_key: string, value: unknown) => (typeof value === 'bigint' ? String(value) : value);
  return sqlite.reading(path, (connection) => {
    connection.defaultSafeIntegers().exec('BEGIN');
    return sqlite.tableNames(connection).flatMap((table) =>
      connection
        .prepare(`SELECT * FROM "${table}"`)
        .all()
        .map((row) => `${table} ${JSON.stringify(row, withBigInts)}`),
    );
  });
}

async function dumpPostgres(query: (sql: string) => ReturnType<typeof onPostgres>): Promise<string[]> {
  const tables = await query('SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()');
  const selects = tables.map(
    ({ tablename }) => `SELECT '${tablename} ' || row_to_json(t) AS line FROM "${tablename}" t`,
  );
  return (await query(selects.join(' UNION ALL '))).map(({ line }) => String(line));
}
