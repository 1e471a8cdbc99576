import type { DatabaseLocation } from '../../../src/store/database/location.ts';
import { readMigrations } from '../../../src/store/database/migrations.ts';
import { migratePostgres } from '../../../src/store/database/postgresql/migrate.ts';
import { inTransaction } from '../../../src/store/database/postgresql/session.ts';
import { migrateSqlite } from '../../../src/store/database/sqlite/migrate.ts';

export const NEXT = '9999_next';

/** Migrates as a later version would that ships one migration more. */
export async function migrateWith(location: DatabaseLocation, sql: string) {
  const shipped = [...readMigrations(location.engine), { name: NEXT, sql }];
  if (location.engine === 'sqlite') return migrateSqlite(location.path, shipped);
  return inTransaction(location.url, (session) => migratePostgres(session, location.url, shipped));
}
