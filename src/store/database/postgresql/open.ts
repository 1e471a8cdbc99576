import type { Database } from '../database.ts';
import { readMigrations } from '../migrations.ts';
import { createClient } from './client.ts';
import { migratePostgres } from './migrate.ts';
import { currentSchema, inTransaction, isPooled, offersLz4 } from './session.ts';

export async function openPostgres(url: string): Promise<Database> {
  const { applied, schema, pooled, hasLz4 } = await inTransaction(url, async (session) => ({
    applied: await migratePostgres(session, url, readMigrations('postgresql')),
    schema: await currentSchema(session, url),
    pooled: await isPooled(session),
    hasLz4: await offersLz4(session),
  }));
  // Behind a pooler, the next transaction may get a connection that has not prepared a statement.
  const { client, direct } = createClient(url, schema, { prepares: !pooled, hasLz4 });
  await client.$connect();
  return {
    engine: 'postgresql',
    client,
    direct,
    applied,
    sizeInBytes: () => sizeOf(client, schema),
    close: () => client.$disconnect(),
  };
}

/** Of this schema's tables alone: the database may hold other programs' too. */
async function sizeOf(client: Database['client'], schema: string): Promise<number> {
  const [row] = await client.$queryRaw<{ bytes: bigint }[]>`
    SELECT sum(pg_total_relation_size(pg_class.oid))::bigint AS bytes
    FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace WHERE nspname = ${schema} AND relkind = 'r'`;
  return Number(row?.bytes);
}
