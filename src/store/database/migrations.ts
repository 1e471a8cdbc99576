import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { StartupError } from '../../startup-error.ts';
import { type DatabaseLocation, describeDatabase, type Engine } from './location.ts';

export interface Migration {
  name: string;
  sql: string;
}

export interface HistoryRow {
  name: string;
  checksum: string;
  finished: boolean | number;
}

export const HISTORY_TABLE = '_prisma_migrations';

export const HISTORY_QUERY = `
  SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
  FROM ${HISTORY_TABLE} WHERE rolled_back_at IS NULL ORDER BY migration_name`;

/** The migrations this version ships, oldest first. */
export function readMigrations(engine: Engine): Migration[] {
  const folder = new URL(`../../../prisma/migrations/${engine}/`, import.meta.url);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({
      name,
      // Git on Windows may check the file out with CRLF, which must not count as an edit.
      sql: readFileSync(new URL(`${name}/migration.sql`, folder), 'utf8').replaceAll('\r\n', '\n'),
    }));
}

/** The same digest as Prisma's command line records. */
export function checksumOf(sql: string): string {
  return createHash('sha256').update(sql).digest('hex');
}

/** What is left to apply. Refuses a history that this version cannot continue. */
export function pendingMigrations(
  location: DatabaseLocation,
  shipped: Migration[],
  history: HistoryRow[],
): Migration[] {
  history.forEach((row, index) => {
    const objection = objectionTo(row, shipped[index], index);
    if (objection) throw new StartupError(`The ${describeDatabase(location)} ${objection}.`);
  });
  return shipped.slice(history.length);
}

function objectionTo(row: HistoryRow, expected: Migration | undefined, index: number): string | null {
  if (row.name !== expected?.name) {
    return index === 0
      ? "holds another program's data: name a Sumdown database or a new one"
      : `comes from a newer Sumdown (migration ${row.name}): upgrade Sumdown, or restore an older backup`;
  }
  if (!row.finished) return `holds migration ${row.name} half applied by another tool: restore a backup`;
  const checksums = [expected.sql, expected.sql.replaceAll('\n', '\r\n')].map(checksumOf);
  if (checksums.includes(row.checksum)) return null;
  return `was made before migration ${row.name} was edited: undo the edit, or start a new database`;
}
