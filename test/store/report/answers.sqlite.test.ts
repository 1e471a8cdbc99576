import { expect, test } from '@jest/globals';
import { parseDatabaseUrl } from '../../../src/store/database/location.ts';
import { reading } from '../../../src/store/database/sqlite/file.ts';
import { gameAnswersQuery } from '../../../src/store/report/answers.ts';
import { createTestDatabase } from '../../support/database.ts';
import { storeAt } from '../../support/store.ts';

test('a report looks each answer up by its whole key, so a pupil’s other answers cost it nothing', async () => {
  const database = await createTestDatabase();
  const location = parseDatabaseUrl(database.url);
  await (await storeAt(location)).close();
  for (const [pupils, steps] of [
    [1, 1],
    [1, 50],
    [5, 50],
    [250, 1],
  ]) {
    const { sql, values } = gameAnswersQuery('game', Array(pupils).fill('pupil'), steps);
    const plan = reading(location.path, (file) => file.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(...values));
    expect(plan.map(({ detail }) => detail).filter((detail) => detail.includes('Answer'))).toEqual([
      expect.stringContaining('(gameId=? AND step=? AND characterId=?)'),
    ]);
  }
  await database.drop();
});
