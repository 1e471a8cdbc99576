import { type Environment, readConfig } from '../config.ts';
import { backupDatabase, restoreDatabase } from '../store/database/backup.ts';
import { describeDatabase } from '../store/database/location.ts';

export async function backup({ DATABASE_URL }: Environment, file: string): Promise<void> {
  const { database } = readConfig({ DATABASE_URL });
  await backupDatabase(database, file);
  console.log(`Saved the ${describeDatabase(database)} to ${file}.`);
}

export async function restore({ DATABASE_URL }: Environment, file: string): Promise<void> {
  const { database } = readConfig({ DATABASE_URL });
  const replaced = await restoreDatabase(database, file);
  console.log(`Restored the ${describeDatabase(database)} from ${file}.`);
  if (replaced) console.log(`The data it held before is kept in ${replaced}; delete that once you are sure.`);
}
