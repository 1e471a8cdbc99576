// A second process for tests to race, kill or strip of root's rights. It stays until it is killed.
import Sqlite from 'better-sqlite3';
import { parseDatabaseUrl } from '../../../src/store/database/location.ts';
import { openDatabase } from '../../../src/store/database/open.ts';
import '../../../src/store/database/sqlite/open.ts';
import { migrateWith } from './test-migrations.ts';

const [task, url = '', argument = ''] = process.argv.slice(2);
const location = parseDatabaseUrl(url);
const NOBODY = 65534;
process.stdin.resume();

if (task === 'migrate') {
  await migrateWith(location, argument);
} else {
  if (task === 'open-unprivileged' && process.getuid?.() === 0) {
    // The driver is loaded first, because the checkout may be closed to other users.
    new Sqlite(':memory:').close();
    process.setuid?.(NOBODY);
  }
  try {
    const { client, applied } = await openDatabase(location);
    await client.guild.create({ data: { id: argument, shardKey: 1n } });
    console.log(`applied ${applied.length}`);
  } catch (error) {
    console.log(String(error));
  }
}
