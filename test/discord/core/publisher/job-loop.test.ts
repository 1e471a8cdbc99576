import { afterEach, expect, test } from '@jest/globals';
import { JobLoop } from '../../../../src/discord/core/publisher/job-loop.ts';
import { Tasks } from '../../../../src/discord/core/tasks.ts';
import { createLogger } from '../../../../src/monitoring/logger.ts';
import { cancelJob, finishJob, setJob } from '../../../../src/services/jobs.ts';
import { parseDatabaseUrl } from '../../../../src/store/database/location.ts';
import { ensureGuild } from '../../../../src/store/guilds.ts';
import { createTestDatabase } from '../../../support/database.ts';
import { ManualClock } from '../../../support/manual-clock.ts';
import { storeAt } from '../../../support/store.ts';

const ON_SHARD = [String(2n << 22n), String(3n << 22n)];
const closers = [];
afterEach(async () => {
  for (const close of closers.splice(0)) await close();
});

async function openLoop(handle = async (_runtime, _job) => {}) {
  const database = await createTestDatabase();
  const counts = { units: 0 };
  const store = await storeAt(parseDatabaseUrl(database.url), { onTurn: () => counts.units++ });
  closers.push(() => store.close().then(() => database.drop()));
  const clock = new ManualClock();
  const start = clock.now();
  const logger = createLogger('debug', [], { write() {} });
  const tasks = new Tasks(logger);
  const runs = [];
  const chore = (runtime, job) => {
    runs.push([job.key, (clock.now() - start) / 1000]);
    return handle(runtime, job);
  };
  const loop = new JobLoop({ context: { store, clock }, tasks, logger }, { guild() {} }, {}, { chore });
  const ref = (key, guildId = ON_SHARD[0]) => ({ kind: 'chore', key, guildId });
  return {
    counts,
    runs,
    cancel: (key) => store.run((unit) => cancelJob(unit, ref(key))),
    set: (key, seconds, guildId = ON_SHARD[0]) =>
      store.run((unit) =>
        ensureGuild(unit, guildId).then(() => setJob(unit, ref(key, guildId), start + seconds * 1000)),
      ),
    async wait(seconds, ids = [0]) {
      for (let second = 0; second < seconds; second++) {
        clock.advance(1000);
        await loop.runDue({ count: 2, ids, exceptGuilds: [] }, { isHeld: false, hurry() {} });
        await tasks.idle();
      }
    },
  };
}

test('a job runs once, at the time it was last given, unless it is cancelled', async () => {
  const jobs = await openLoop();
  await jobs.wait(1);
  await jobs.set('moved', 3);
  await jobs.set('cancelled', 4);
  await jobs.set('moved', 6);
  await jobs.cancel('cancelled');
  await jobs.wait(10);
  expect(jobs.runs).toEqual([['moved', 6]]);
});

test('waiting for a job costs no queries', async () => {
  const jobs = await openLoop();
  await jobs.set('later', 100);
  await jobs.wait(1);
  const before = jobs.counts.units;
  await jobs.wait(98);
  expect(jobs.counts.units).toBe(before);
  await jobs.wait(1);
  expect(jobs.runs).toEqual([['later', 100]]);
});

test('a job waits for its own shard', async () => {
  const jobs = await openLoop();
  await jobs.set('other', 1, ON_SHARD[1]);
  await jobs.wait(4);
  await jobs.wait(2, [0, 1]);
  expect(jobs.runs).toEqual([['other', 5]]);
});

test('a job that fails is tried again, later each time', async () => {
  const jobs = await openLoop(async (_runtime, { failures }) => {
    if (failures < 3) throw new Error('Not yet');
  });
  await jobs.set('flaky', 1);
  await jobs.wait(40);
  expect(jobs.runs.map(([, second]) => second)).toEqual([1, 3, 7, 15]);
});

test('a job that sets itself again, even for the same moment, is not deleted by the run that did so', async () => {
  let done = 0;
  const jobs = await openLoop(async ({ context }, job) => {
    const work = async (unit) => ++done < 2 && setJob(unit, job, job.dueAt);
    await finishJob(context, job, work);
    await finishJob(context, job, work);
  });
  await jobs.set('again', 1);
  await jobs.wait(5);
  expect([jobs.runs.length, done]).toEqual([2, 2]);
});
