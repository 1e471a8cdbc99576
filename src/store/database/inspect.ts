import { existsSync } from 'node:fs';
import { explain } from './explain.ts';
import { type DatabaseLocation, describeDatabase } from './location.ts';
import { type Migration, readMigrations } from './migrations.ts';
import { pendingInPostgres } from './postgresql/migrate.ts';
import { currentSchema, inTransaction } from './postgresql/session.ts';
import { checkIntegrity, checkWritable, reading } from './sqlite/file.ts';
import { pendingInSqlite } from './sqlite/migrate.ts';

/** Whether the bot could start on this database. It changes nothing, and the bot may be running. */
export async function inspectDatabase(location: DatabaseLocation): Promise<{ ok: boolean; detail: string }> {
  const shipped = readMigrations(location.engine);
  try {
    const found =
      location.engine === 'sqlite'
        ? standing(inspectFile(location.path, shipped), shipped)
        : await inspectServer(location.url, shipped);
    return { ok: true, detail: `The ${describeDatabase(location)} ${found}.` };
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

/** Connects in both of the ways that the bot does: as it migrates, then as it plays. */
async function inspectServer(url: string, shipped: Migration[]): Promise<string> {
  const { pending, schema } = await inTransaction(url, async (session) => ({
    pending: await pendingInPostgres(session, url, shipped),
    schema: await currentSchema(session, url),
  }));
  const { client } = (await import('./postgresql/client.ts')).createClient(url, schema);
  await client.$transaction((tables) => tables.$queryRaw`SELECT 1`).finally(() => client.$disconnect());
  return `${standing(pending, shipped)}, in the schema ${schema}`;
}

function standing(pending: Migration[], shipped: Migration[]): string {
  if (pending.length === 0) return 'is up to date';
  if (pending.length === shipped.length) return 'will be set up at the first start';
  return `will be migrated at the next start (${pending.map(({ name }) => name).join(', ')})`;
}
