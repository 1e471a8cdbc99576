import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { PrismaClient } from '../../generated/sqlite/client.ts';
import type { Database } from '../database.ts';
import { followTransactions } from '../direct.ts';
import { readMigrations } from '../migrations.ts';
import { SqliteAdapter } from './adapter.ts';
import { checkWritable } from './file.ts';
import { claimFile } from './guard.ts';
import { migrateSqlite } from './migrate.ts';

export async function openSqlite(path: string): Promise<Database> {
  checkWritable(path);
  mkdirSync(dirname(path), { recursive: true });
  const release = claimFile(path);
  try {
    const applied = migrateSqlite(path, readMigrations('sqlite'));
    const adapter = new SqliteAdapter(path);
    const direct = followTransactions(adapter);
    const client = new PrismaClient({ adapter, errorFormat: 'minimal' });
    await client.$connect();
    return {
      engine: 'sqlite',
      client,
      direct,
      applied,
      sizeInBytes: async () => sizeOf(path) + sizeOf(`${realpathSync(path)}-wal`),
      close: () => client.$disconnect().finally(release),
    };
  } catch (error) {
    release();
    throw error;
  }
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
