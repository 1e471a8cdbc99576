import { expect, test } from '@jest/globals';
import { newCharacter } from '../../src/services/character/characters.ts';
import { saveCharacter } from '../../src/store/character/characters.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import { createReward } from '../../src/store/reward/rewards.ts';
import { createTestDatabase } from '../support/database.ts';
import { watchStatements } from '../support/statements.ts';
import { storeAt } from '../support/store.ts';

test('saving a character costs a statement for rewards only once it has reached one', async () => {
  const database = await createTestDatabase();
  const store = await storeAt(parseDatabaseUrl(database.url));
  const fresh = newCharacter({ guildId: '1', userId: '2', displayName: 'Kratos', at: 1 });
  const character = await store.run((unit) => saveCharacter(unit, fresh));
  const statementsAt = async (level: number) => {
    const save = () => store.run((unit) => saveCharacter(unit, { ...character, level }));
    await save();
    return (await watchStatements(save)).statements.length;
  };

  const withNoReward = await statementsAt(5);
  await store.run((unit) => createReward(unit, { guildId: '1', roleId: '3', level: 5, channelId: '4', fault: null }));
  expect([withNoReward, await statementsAt(4), await statementsAt(5)]).toEqual([1, 1, 2]);
  await store.close();
  await database.drop();
});
