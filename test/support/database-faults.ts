import Sqlite from 'better-sqlite3';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';

type Undo = () => Promise<void>;
type Sql = Record<'sqlite' | 'postgresql', string>;

const TABLES = ['Character', 'Duel', 'Quiz'];
const WRITES = TABLES.flatMap((table) => [`INSERT ON "${table}"`, `UPDATE ON "${table}"`]);

/** Holds a write lock, as a careless script would, until the returned function is called. */
export function lockDatabase(url: string): Promise<Undo> {
  const tables = TABLES.map((table) => `"${table}"`).join(', ');
  return openWith(url, { sqlite: 'BEGIN IMMEDIATE', postgresql: `BEGIN; LOCK TABLE ${tables} IN EXCLUSIVE MODE` });
}

/** Has the engine answer every change to a game or character with its own "disk full", until it is mended. */
export async function fillDatabase(url: string): Promise<Undo> {
  const triggers = (body: string) => WRITES.map((write, at) => `CREATE TRIGGER brim${at} BEFORE ${write} ${body};`);
  await runSql(url, {
    // SQLite reports a table that has run out of row ids as SQLITE_FULL.
    sqlite: `CREATE TABLE brim (id INTEGER PRIMARY KEY AUTOINCREMENT); INSERT INTO brim VALUES (9223372036854775807);
      ${triggers('BEGIN INSERT INTO brim VALUES (NULL); END').join('')}`,
    postgresql: `CREATE FUNCTION brim() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
      ${triggers('EXECUTE FUNCTION brim()').join('')}`,
  });
  const dropTriggers = WRITES.map((_write, at) => `DROP TRIGGER brim${at};`).join('');
  return () => runSql(url, { sqlite: `${dropTriggers} DROP TABLE brim`, postgresql: 'DROP FUNCTION brim CASCADE' });
}

export async function runSql(url: string, sql: Sql | string): Promise<void> {
  const close = await openWith(url, typeof sql === 'string' ? { sqlite: sql, postgresql: sql } : sql);
  await close();
}

/** Runs the engine's statements on a connection of its own, and returns what closes it. */
async function openWith(url: string, sql: Sql): Promise<Undo> {
  const location = parseDatabaseUrl(url);
  if (location.engine === 'sqlite') {
    const file = new Sqlite(location.path, { timeout: 30_000 }).exec(sql.sqlite);
    return async () => void file.close();
  }
  const { default: pg } = await import('pg');
  const session = new pg.Client(url);
  await session.connect();
  await session.query(sql.postgresql).catch(async (error) => {
    await session.end();
    throw error;
  });
  return () => session.end();
}
