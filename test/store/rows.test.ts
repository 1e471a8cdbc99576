import { expect, test } from '@jest/globals';
import { newCharacter } from '../../src/services/character/characters.ts';
import { findCharacter, saveCharacter } from '../../src/store/character/characters.ts';
import { copyDatabase } from '../../src/store/database/copy.ts';
import { Prisma } from '../../src/store/generated/sqlite/client.ts';
import { rowPart, select, upsertRows } from '../../src/store/rows.ts';
import { watchStatements } from '../support/statements.ts';
import { storeAt } from '../support/store.ts';
import { fillEveryTable, MODELS } from './database/every-table.ts';
import { afterTest, fill, newDatabase, newFile } from './database/fixtures.ts';

async function open(location) {
  const store = await storeAt(location);
  afterTest(() => store.close());
  return store;
}

test('every table’s row is read and written as Prisma’s client does it', async () => {
  const [file, empty] = [await fill(newFile()), await newDatabase()];
  fillEveryTable(file.path);
  if (empty.engine === 'postgresql') await copyDatabase(file, empty);
  const store = await open(empty.engine === 'postgresql' ? empty : file);

  await store.run(async (unit) => {
    const byClient = (model) => unit.tables[model.replace(/^./, (initial) => initial.toLowerCase())].findMany();
    for (const model of MODELS) {
      const rows = await byClient(model);
      const read = await select(unit, { row: rowPart(model, 'own') }, Prisma.raw(`FROM "${model}" own`));
      expect([model, read]).toEqual([model, [{ row: rows[0] }]]);
      if (!('id' in rows[0]) || ['Practice', 'Sprint'].includes(model)) continue;
      await upsertRows(unit, model, ['id'], rows);
      expect([model, await byClient(model)]).toEqual([model, rows]);
    }
  });
});

test('saving a character writes only the columns that changed, and all of them if it was not read', async () => {
  const store = await open(await newDatabase());
  const fresh = newCharacter({ guildId: '1', userId: '2', displayName: 'Kratos', at: 1 });
  const stored = await store.run((unit) => saveCharacter(unit, { ...fresh, name: 'Ghost' }));
  const find = () => store.run((unit) => findCharacter(unit, '1', '2'));

  const { statements } = await watchStatements(() =>
    store.run(async (unit) =>
      saveCharacter(unit, { ...(await findCharacter(unit, '1', '2')), name: null, ratedAt: 7 }),
    ),
  );
  const update = statements.find((sql) => sql.startsWith('UPDATE'));
  expect(update.match(/"\w+"/g)).toEqual(['"Character"', '"name"', '"ratedAt"', '"id"']);
  expect(await find()).toEqual({ ...stored, name: null, ratedAt: 7 });

  await store.run((unit) => saveCharacter(unit, stored));
  expect(await find()).toEqual(stored);
});
