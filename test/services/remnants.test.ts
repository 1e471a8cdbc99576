import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { DAY, HOUR } from '../../src/game/time.ts';
import { loadCharacter } from '../../src/services/character/characters.ts';
import { secureSeed } from '../../src/services/context.ts';
import { eraseCharacter } from '../../src/services/privacy/erasure.ts';
import { remnantsOf } from '../../src/services/privacy/limit.ts';
import { LIMITS } from '../../src/services/privacy/limits.ts';
import { sweep } from '../../src/services/privacy/retention.ts';
import { saveCharacter } from '../../src/store/character/characters.ts';
import { defineCodec } from '../../src/store/codec.ts';
import { memberHasher } from '../../src/store/privacy/member-hash.ts';
import { afterTest, newDatabase } from '../store/database/fixtures.ts';
import { dumpDatabase } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { storeAt } from '../support/store.ts';

const USER_ID = '123456789012345678';

/** It asks to be kept for longer than any limit may. */
const winsLimit = {
  name: 'wins',
  codec: defineCodec('count', z.object({ wins: z.int() })),
  leave: async (_unit, { wins }, now) => (wins > 0 ? [{ value: { wins }, until: now + 9 * DAY }] : []),
};
LIMITS.push(winsLimit);

async function openWorld() {
  const location = await newDatabase();
  const store = await storeAt(location);
  afterTest(() => store.close());
  const clock = new ManualClock();
  const context = { store, clock, newSeed: secureSeed };
  const actor = () => ({
    guildId: '1',
    channelId: '1',
    userId: USER_ID,
    displayName: 'Kratos',
    locale: 'en',
    at: clock.now(),
  });
  const play = (wins: number) =>
    store.run(async (unit) => saveCharacter(unit, { ...(await loadCharacter(unit, actor())), wins }));
  return {
    clock,
    play,
    playAndErase: async (wins: number) => eraseCharacter(context, actor(), (await play(wins)).id),
    kept: () => store.run(async (unit) => remnantsOf(unit, await loadCharacter(unit, actor()), winsLimit, clock.now())),
    sweep: () => sweep(context, { shards: { count: 1, ids: [0] }, has: () => true }, new AbortController().signal),
    dump: () => dumpDatabase(location.url),
  };
}

test('what a limit leaves names nobody, and further erasures add to it', async () => {
  const { clock, playAndErase, kept, dump } = await openWorld();
  for (const wins of [3, 0, 5]) {
    await playAndErase(wins);
    clock.advance(HOUR);
  }
  expect(await kept()).toEqual([{ wins: 3 }, { wins: 5 }]);
  expect(await dump()).not.toMatch(new RegExp(`Kratos|${USER_ID}`));
});

test('it lapses after the longest day at most, and the sweep then leaves no sign of the erasure', async () => {
  const { clock, play, playAndErase, kept, sweep, dump } = await openWorld();
  await playAndErase(3);
  await play(0);
  clock.advance(DAY + HOUR - 1);
  await sweep();
  expect(await kept()).toHaveLength(1);

  clock.advance(1);
  expect(await kept()).toEqual([]);
  await sweep();
  expect(await dump()).not.toMatch(/^Remnant|"remnantsUntil":"/m);
});

test('a member who was never erased costs no query', async () => {
  const { clock, play } = await openWorld();
  expect(await remnantsOf(null, await play(3), winsLimit, clock.now())).toEqual([]);
});

test('processes with one token agree on a hash, which differs by token, server and member', () => {
  const hash = (token: string, guildId: string, userId: string) => memberHasher(token)(guildId, userId);
  const hashes = [hash('a', '1', '2'), hash('b', '1', '2'), hash('a', '3', '2'), hash('a', '1', '3')];
  expect(new Set(hashes).size).toBe(4);
  expect(hash('a', '1', '2')).toBe(hashes[0]);
});
