import { openDatabase } from '../../src/store/database/open.ts';

/** Stores a server in the SQLite file at `path`, which is created if need be. */
export async function storeGuild(path: string, id: string) {
  const database = await openDatabase({ engine: 'sqlite', path });
  await database.client.guild.create({ data: { id, shardKey: BigInt(id) >> 22n } });
  await database.close();
}
