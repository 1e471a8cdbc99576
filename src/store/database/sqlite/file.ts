import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { StartupError } from '../../../startup-error.ts';
import { explain } from '../explain.ts';
import { textField } from '../faults.ts';

/** Throws unless the bot could write this file or create it. SQLite itself would quietly open it read-only. */
export function checkWritable(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw explain({ engine: 'sqlite', path }, { code: 'EISDIR' });
  }
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw explain({ engine: 'sqlite', path }, { code: 'ENOTDIR' });
  for (const needed of [folder, path, `${path}.lock`].filter(existsSync)) {
    accessSync(needed, constants.R_OK | constants.W_OK);
  }
}

/** Opens a file that must exist and that the caller will only read, beside a running bot or without one. */
export function openForReading(path: string): Sqlite.Database {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new StartupError(`There is no SQLite file at ${path}: check the path.`);
  }
  // A read-only connection cannot remove the log files it creates, and a writable one would fold in a log it found.
  return new Sqlite(path, { fileMustExist: true, readonly: existsSync(`${path}-wal`) });
}

export function reading<Result>(path: string, read: (connection: Sqlite.Database) => Result): Result {
  try {
    const connection = openForReading(path);
    try {
      return read(connection);
    } finally {
      connection.close();
    }
  } catch (error) {
    throw explain({ engine: 'sqlite', path }, error);
  }
}

export function tableNames(connection: Sqlite.Database): string[] {
  return connection
    .prepare<[], string>("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")
    .pluck()
    .all();
}

/** Reads every page, so it is too slow for start-up. */
export function checkIntegrity(connection: Sqlite.Database): void {
  if (connection.pragma('integrity_check(1)', { simple: true }) !== 'ok') {
    throw explain({ engine: 'sqlite', path: connection.name }, { code: 'SQLITE_CORRUPT' });
  }
}

/** Writes the database as of one moment to a single file, which appears only once it is whole and on disk. */
export function writeSnapshot(connection: Sqlite.Database, file: string): void {
  const partial = `${file}.partial`;
  try {
    rmSync(partial, { force: true });
    const descriptor = openSync(partial, 'wx', 0o600);
    try {
      connection.prepare('VACUUM INTO ?').run(partial);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    chmodSync(partial, statSync(connection.name).mode | 0o600);
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    const damaged = textField(error, 'code').startsWith('SQLITE_CORRUPT');
    throw explain({ engine: 'sqlite', path: damaged ? connection.name : file }, error);
  }
}
