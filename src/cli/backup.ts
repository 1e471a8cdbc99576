import { type Environment, readConfig } from '../config.ts';
import { backupDatabase, restoreDatabase } from '../store/database/backup.ts';
import { describeDatabase } from '../store/database/location.ts';

export async function backup({ DATABASE_URL }: Environment, file: string): Promise<void> {
  const { database } = readConfig({ DATABASE_URL });
  await backupDatabase(database, file);
  console.log(`Saved ${describeDatabase(database)} to ${file}.`);
}

export async function restore({ DATABASE_URL }: Environment, file: string): Promise<void> {
  const { database } = readConfig({ DATABASE_URL });
  await restoreDatabase(database, file);
  console.log(`Restored ${describeDatabase(database)} from ${file}.`);
}
