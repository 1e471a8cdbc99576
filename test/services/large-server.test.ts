import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { PLAIN } from '../../src/game/practice/manner.ts';
import { generateQuestion } from '../../src/game/questions/generate.ts';
import { Random } from '../../src/game/random.ts';
import { DAY } from '../../src/game/time.ts';
import { readScores } from '../../src/services/admin/admin.ts';
import { loadCharacter } from '../../src/services/character/characters.ts';
import { secureSeed } from '../../src/services/context.ts';
import { declineChallenge, requestDuel } from '../../src/services/duel/challenges.ts';
import { readHistory } from '../../src/services/history/whole-history.ts';
import { eraseSelf } from '../../src/services/privacy/erasure.ts';
import { sweep } from '../../src/services/privacy/retention.ts';
import { joinSlices, SLICE } from '../../src/services/slices.ts';
import { saveCharacter } from '../../src/store/character/characters.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import type { DuelRecord } from '../../src/store/duel/record.ts';
import { addAnswer } from '../../src/store/questions/answers.ts';
import type { Store } from '../../src/store/store.ts';
import { createTestDatabase, dumpDatabase, type TestDatabase } from '../support/database.ts';
import { lengthenHistory } from '../support/long-history.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { storeAt } from '../support/store.ts';

const ON_SHARD = [String(1000n << 22n), String(1001n << 22n)];
const NEVER = new AbortController().signal;

let database: TestDatabase;
let context: { store: Store; clock: ManualClock; newSeed: typeof secureSeed };

beforeEach(async () => {
  database = await createTestDatabase();
  const store = await storeAt(parseDatabaseUrl(database.url));
  context = { store, clock: new ManualClock(), newSeed: secureSeed };
});

afterEach(async () => {
  await context.store.close();
  await database.drop();
});

function actor(member = 0, guildId = ON_SHARD[0]) {
  const at = context.clock.now();
  return { guildId, channelId: '1', userId: String(member), displayName: `P${member}`, locale: 'en-US', at };
}

const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const shardZero = (has: (id: string) => boolean) => ({ shards: { count: 2, ids: [0] }, has });

function addMembers(members: number) {
  return context.store.run(async (unit) => {
    for (const score of upTo(members))
      await saveCharacter(unit, { ...(await loadCharacter(unit, actor(score))), score });
  });
}

async function addDeadChallenges(challenges: number, from = actor()) {
  const made = await Promise.all(
    upTo(challenges).map((index) => requestDuel(context, from, { opponent: { kind: 'member', userId: `9${index}` } })),
  );
  await Promise.all(made.map((duel) => declineChallenge(context, from, (duel as DuelRecord).id)));
}

test('a history longer than a slice is read whole, and other work gets in before it ends', async () => {
  const total = 2 * SLICE.rows + 1;
  const question = generateQuestion(Random.fromSeed(1), 'mixed', 3);
  await context.store.run(async (unit) => {
    const { id } = await saveCharacter(unit, { ...(await loadCharacter(unit, actor())), answered: total });
    const answer = { source: 'practice', gameId: 'a', question, given: '1', correct: false, elapsedMs: 1 } as const;
    for (const step of upTo(total))
      await addAnswer(unit, id, { ...PLAIN, ...answer, number: step + 1, step, skill: 1, answeredAt: 0 });
  });
  await addDeadChallenges(SLICE.duels + 1);

  let finished = false;
  const history = await readHistory(context, actor());
  const reading = Promise.all([joinSlices(history.answers), joinSlices(history.duels)]).finally(() => {
    finished = true;
  });
  for (const _ of upTo(2)) await context.store.isReachable();
  expect(finished).toBe(false);
  const [answers, duels] = await reading;
  expect(answers.map(({ step }) => step)).toEqual(upTo(total));
  expect(new Set(duels.map(({ duel }) => duel.id)).size).toBe(SLICE.duels + 1);
});

test('the scores of more members than a slice holds come out whole and in order', async () => {
  await addMembers(SLICE.rows + 1);
  expect((await joinSlices((await readScores(context, actor())).rows)).map(({ score }) => score)).toEqual(
    upTo(SLICE.rows + 1).reverse(),
  );
});

test('an erased member vanishes in one commit, and the sweep finishes the slices that a kill cut off', async () => {
  const question = generateQuestion(Random.fromSeed(1), 'mixed', 3);
  const id = await context.store.run(async (unit) => {
    const { id } = await saveCharacter(unit, { ...(await loadCharacter(unit, actor())), answered: 1 });
    const answer = { source: 'practice', gameId: 'a', question, given: '1', correct: false, elapsedMs: 1 } as const;
    await addAnswer(unit, id, { ...PLAIN, ...answer, number: 1, step: 1, skill: 1, answeredAt: 0 });
    return id;
  });
  await lengthenHistory(database.url, actor().userId, 5000);
  const counts = () =>
    context.store.run(async ({ tables }) => [await tables.character.count(), await tables.answer.count()]);

  // The third commit never comes, as after a kill.
  let commits = 0;
  const cutOff = new Promise<void>((resolve) => {
    const erase = (work) => (++commits < 3 ? context.store.erase(work) : new Promise(() => resolve()));
    void eraseSelf({ ...context, store: { erase } as Store }, actor(), id);
  });
  await cutOff;
  expect(await counts()).toEqual([0, 4000]);

  await sweep(
    context,
    shardZero(() => true),
    NEVER,
  );
  expect(await counts()).toEqual([0, 0]);
  expect(await dumpDatabase(database.url)).not.toContain(id);
});

test('deleting a large server can be stopped half-way, and the next sweep finishes it', async () => {
  await addMembers(250);
  await addDeadChallenges(120);
  const roster = shardZero(() => false);
  await sweep(context, roster, NEVER);
  context.clock.advance(30 * DAY);

  const stopping = new AbortController();
  const sweeping = sweep(context, roster, stopping.signal);
  const left = () => context.store.run((unit) => unit.tables.character.count());
  while ((await left()) === 250);
  stopping.abort();
  await sweeping;
  expect(await left()).toBeGreaterThan(0);

  expect(await sweep(context, roster, NEVER)).toBe(1);
  expect(await dumpDatabase(database.url)).not.toMatch(/^[A-Z]/m);
});

test('a sweep clears all dead challenges of its own shard, and touches nothing on another', async () => {
  await addDeadChallenges(1, actor(1, ON_SHARD[1]));
  const before = (await dumpDatabase(database.url)).split('\n');
  await addDeadChallenges(120);
  const roster = shardZero((id) => id === ON_SHARD[0]);
  for (const _ of upTo(2)) {
    context.clock.advance(31 * DAY);
    await sweep(context, roster, NEVER);
  }

  const after = (await dumpDatabase(database.url)).split('\n');
  expect(after).toEqual(expect.arrayContaining(before));
  expect(after.filter((line) => line.startsWith('Duel '))).toHaveLength(1);
});
