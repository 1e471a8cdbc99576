import { expect, test } from '@jest/globals';
import { secureSeed } from '../../../src/services/context.ts';
import { requestDuel } from '../../../src/services/duel/challenges.ts';
import { findCharacter } from '../../../src/store/character/characters.ts';
import { findDuels } from '../../../src/store/duel/duels.ts';
import { writeTurnRow } from '../../../src/store/duel/turn-rows.ts';
import { onPostgres } from '../../support/database.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { storeAt } from '../../support/store.ts';
import { afterTest, newDatabase } from '../database/fixtures.ts';

/** A database as it is in its first minutes, before the server has taken statistics. */
async function openYoungStore() {
  const location = await newDatabase();
  const store = await storeAt(location);
  afterTest(() => store.close());
  for (const table of ['Character', 'Duel', 'DuelSeat'])
    await onPostgres(location.url, `ALTER TABLE "${table}" SET (autovacuum_enabled = false)`);
  const context = { store, clock: new ManualClock(), newSeed: secureSeed };
  const challenge = (userId: string) =>
    requestDuel(
      context,
      { guildId: '1', channelId: userId, userId, displayName: userId, locale: 'en-US', at: 0 },
      { opponent: { kind: 'anyone' } },
    );
  return {
    store,
    openDuels: (count: number) => Promise.all(Array.from({ length: count }, (_, index) => challenge(`${index}`))),
    rowsRead: (table: string, read) =>
      store.run(async (unit) => {
        const soFar = () => unit.tables.$queryRaw`
          SELECT (seq_tup_read + idx_tup_fetch)::int AS rows FROM pg_stat_xact_user_tables WHERE relname = ${table}`;
        const [before] = await soFar();
        await read(unit);
        return (await soFar())[0].rows - before.rows;
      }),
  };
}

test('a batch of duels is read with its own seats alone', async () => {
  const { openDuels, rowsRead } = await openYoungStore();
  const ids = (await openDuels(300)).slice(0, 20).map(({ id }) => id);
  const seats = await rowsRead('DuelSeat', async (unit) => expect(await findDuels(unit, ids)).toHaveLength(20));
  expect(seats).toBeGreaterThanOrEqual(20);
  expect(seats).toBeLessThanOrEqual(40);
});

test('a plan that was made for an empty table is not kept once it has grown', async () => {
  const { store, openDuels, rowsRead } = await openYoungStore();
  await openDuels(10);
  await store.run(
    (unit) => unit.tables.$executeRaw`
      INSERT INTO "Character" SELECT copy.* FROM "Character" own, generate_series(1000, 6000) id,
        jsonb_populate_record(own, jsonb_build_object('id', id.id, 'userId', id.id)) copy WHERE own."userId" = '0'`,
  );
  for (let transaction = 0; transaction < 200; transaction++) await store.run(async () => {});
  expect(await rowsRead('Character', (unit) => findCharacter(unit, '1', '0'))).toBe(1);
});

test('a duel’s turns are packed with LZ4', async () => {
  const { store, openDuels } = await openYoungStore();
  const [{ id, version }] = await openDuels(1);
  const packed = await store.run(async (unit) => {
    await writeTurnRow(unit.direct, { id, version, state: '', turn: 'a turn\n'.repeat(1000), dueAt: null });
    return unit.tables.$queryRaw`SELECT pg_column_compression("turns") AS method FROM "Duel"`;
  });
  expect(packed).toEqual([{ method: 'lz4' }]);
});
