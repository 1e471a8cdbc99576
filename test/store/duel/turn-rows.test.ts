import { expect, test } from '@jest/globals';
import { secureSeed } from '../../../src/services/context.ts';
import { requestDuel } from '../../../src/services/duel/challenges.ts';
import { findDuels } from '../../../src/store/duel/duels.ts';
import { writeTurnRow } from '../../../src/store/duel/turn-rows.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { watchStatements } from '../../support/statements.ts';
import { storeAt } from '../../support/store.ts';
import { afterTest, newDatabase } from '../database/fixtures.ts';

const DUE_AT = new Date('2026-10-25T01:30:00.123Z');
/** What an array's text form must escape. */
const STATE = '{"name":"a\\"b, {c} \\\\ NULL ü"}';

async function openDuels() {
  const location = await newDatabase();
  const store = await storeAt(location);
  afterTest(() => store.close());
  const context = { store, clock: new ManualClock(), newSeed: secureSeed };
  const duels = [];
  for (const userId of ['1', '2', '3']) {
    const actor = { guildId: '1', channelId: '1', userId, displayName: userId, locale: 'en-US', at: 0 };
    duels.push(await requestDuel(context, actor, { opponent: { kind: 'anyone' } }));
  }
  const write = ({ id, version }, turn, more = {}) =>
    store.run((unit) => writeTurnRow(unit.direct, { id, version, state: STATE, turn, dueAt: DUE_AT, ...more }));
  const read = ({ id }) => store.run((unit) => unit.tables.duel.findUnique({ where: { id } }));
  return { store, duels, write, read, engine: location.engine };
}

test('turns that wait together are stored whole, on PostgreSQL in one statement', async () => {
  const { duels, write, read, engine } = await openDuels();
  const dues = [DUE_AT, null, DUE_AT];
  const { statements } = await watchStatements(() =>
    Promise.all(duels.map((duel, index) => write(duel, `turn ${index}\n`, { dueAt: dues[index] }))),
  );
  expect(statements).toHaveLength(engine === 'postgresql' ? 1 : 3);
  for (const [index, duel] of duels.entries()) {
    const stored = { state: STATE, turns: `turn ${index}\n`, dueAt: dues[index], version: duel.version + 1 };
    expect(await read(duel)).toMatchObject(stored);
  }
});

test('a later unit of the batch sees a turn, through Prisma or past it, and can add the next', async () => {
  const { store, duels, write, read } = await openDuels();
  const [first, second] = duels;
  const [, , byClient, , [direct]] = await Promise.all([
    write(first, 'a'),
    write({ ...first, version: first.version + 1 }, 'b'),
    read(first),
    write(second, 'c', { state: null }),
    store.run((unit) => findDuels(unit, [second.id])),
  ]);
  expect(byClient.turns).toBe('ab');
  expect(direct.version).toBe(second.version + 1);
});

test('a turn of a duel that has changed meanwhile fails alone, though a neighbour swallows the error', async () => {
  const { store, duels, write, read } = await openDuels();
  const outcomes = await Promise.allSettled([
    write(duels[0], 'a'),
    write({ ...duels[1], version: 99 }, 'b'),
    store.run((unit) => unit.tables.duel.count().catch(() => 0)),
    write(duels[2], 'c'),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
  expect(outcomes[1].reason.message).toBe(`The duel ${duels[1].id} was changed by another process`);
  expect((await Promise.all(duels.map(read))).map(({ turns }) => turns)).toEqual(['a', '', 'c']);
});

test('a unit that fails after its turn stores none', async () => {
  const { store, duels, read } = await openDuels();
  const [{ id, version }] = duels;
  const failing = store.run(async (unit) => {
    await writeTurnRow(unit.direct, { id, version, state: STATE, turn: 'a', dueAt: null });
    throw new Error('A bug');
  });
  await expect(failing).rejects.toThrow('A bug');
  expect(await read({ id })).toMatchObject({ turns: '', version });
});
