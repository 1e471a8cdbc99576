import { existsSync } from 'node:fs';
import { explain } from './explain.ts';
import { type DatabaseLocation, describeDatabase } from './location.ts';
import { type Migration, readMigrations } from './migrations.ts';
import { pendingInPostgres } from './postgresql/migrate.ts';
import { inTransaction } from './postgresql/session.ts';
import { checkIntegrity, checkWritable, reading } from './sqlite/file.ts';
import { pendingInSqlite } from './sqlite/migrate.ts';

/** Whether the bot could start on this database. It changes nothing, and the bot may be running. */
export async function inspectDatabase(location: DatabaseLocation): Promise<{ ok: boolean; detail: string }> {
  const shipped = readMigrations(location.engine);
  try {
    const pending =
      location.engine === 'sqlite'
        ? inspectFile(location.path, shipped)
        : await inTransaction(location.url, (session) => pendingInPostgres(session, location.url, shipped));
    return { ok: true, detail: `The ${describeDatabase(location)} ${standing(pending, shipped)}.` };
  } catch (error) {
    return { ok: false, detail: explain(location, error).message };
  }
}

function inspectFile(path: string, shipped: Migration[]): Migration[] {
  checkWritable(path);
  if (!existsSync(path)) return shipped;
  return reading(path, (connection) => {
    checkIntegrity(connection);
    return pendingInSqlite(connection, shipped);
  });
}

function standing(pending: Migration[], shipped: Migration[]): string {
  if (pending.length === 0) return 'is up to date';
  if (pending.length === shipped.length) return 'will be set up at the first start';
  return `will be migrated at the next start (${pending.map(({ name }) => name).join(', ')})`;
}
