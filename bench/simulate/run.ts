import { Random } from '../../src/game/random.ts';
import { DAY, MINUTE, SECOND } from '../../src/game/time.ts';
import { StandIn } from '../../src/standin/index.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import { openDatabase } from '../../src/store/database/open.ts';
import { createTestDatabase, onPostgres } from '../../test/support/database.ts';
import type { Evidence } from '../soak/checks.ts';
import { Trial } from '../soak/trial.ts';
import { SimulatedDatabase } from './database.ts';
import { within } from './globals.ts';
import { liveAndCrash, type Moment } from './lives.ts';
import { Machine } from './machine.ts';
import { rigBot } from './rigging.ts';
import { Scheduler } from './scheduler.ts';
import { Wire } from './wire.ts';

/** A Monday. */
const FIRST_DAY = Date.parse('2026-03-02T00:00:00Z');
const LOOK_FOR_THE_END_EVERY_MS = 10 * SECOND;

export interface Plan {
  seed: number;
  members: number;
  crashes: number;
}

export interface Run {
  evidence: Evidence;
  moments: Moment[];
}

/** One seed's run, on a new database. `trace` gets a line for all that crosses the wire, each log line, and the tables. */
export async function simulate({ seed, members, crashes }: Plan, trace: (line: string) => void): Promise<Run> {
  const random = Random.fromSeed(seed);
  const ownDice = (): Random => Random.fromSeed(random.int(0, 2 ** 30));
  const scheduler = new Scheduler();
  const note = (line: string): void => trace(`${scheduler.now} ${line.replace(/127\.0\.0\.1:\d+/g, 'stand-in')}`);
  const { url, drop } = await createTestDatabase();
  const real = await openDatabase(parseDatabaseUrl(url));
  if (real.engine === 'postgresql') await stopAutovacuum(url);
  // Only the bot crashes here, never the disk.
  else await real.client.$executeRaw`PRAGMA synchronous = OFF`;
  const database = new SimulatedDatabase(real, url, scheduler, ownDice());
  const wire = new Wire(scheduler, ownDice(), note);
  const machine = new Machine({ scheduler, wire, database, databaseUrl: url, note });
  rigBot(scheduler);

  const story = async (): Promise<Run> => {
    const discord = await scheduler.outsideTime(() => StandIn.start({ logRequests: false, rateLimits: {} }));
    wire.discord = discord;
    const trial = new Trial(discord, machine, members, ownDice());
    const stage = { trial, machine, database, discord, scheduler, random: ownDice() };
    await trial.begin();
    const moments: Moment[] = [];
    while (moments.length < crashes) moments.push(await liveAndCrash(stage));
    const evidence = await trial.end(LOOK_FOR_THE_END_EVERY_MS);
    note(`tables ${JSON.stringify(evidence.tables)}`);
    return { evidence, moments };
  };
  const surroundings = {
    scheduler,
    // Half the runs begin just before a midnight.
    epoch: FIRST_DAY + random.int(1, 7) * DAY - random.int(0, random.pick([5 * MINUTE, DAY])),
    random: ownDice(),
    openSocket: (address: string) => wire.openSocket(address),
    download: (address: string) => wire.download(address),
  };
  const unheard = (error: Error): void => void machine.crashes.push(`Nobody caught ${error?.stack}`);
  process.on('unhandledRejection', unheard).on('warning', unheard);
  try {
    return await within(surroundings, () => scheduler.run(story));
  } finally {
    process.off('unhandledRejection', unheard).off('warning', unheard);
    await machine.stop('SIGKILL');
    await wire.discord?.close();
    await real.close();
    await drop();
  }
}

/** It comes by on real time, and changes query plans and so the order of rows. */
async function stopAutovacuum(url: string): Promise<void> {
  const tables = await onPostgres(url, 'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()');
  await onPostgres(
    url,
    tables.map(({ tablename }) => `ALTER TABLE "${tablename}" SET (autovacuum_enabled = off)`).join(';'),
  );
}
