import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../src/game/random.ts';
import { StandIn } from '../src/standin/index.ts';
import { createTestDatabase } from '../test/support/database.ts';
import type { Evidence } from './soak/checks.ts';
import { readOptions } from './soak/options.ts';
import { Program } from './soak/program.ts';
import { figuresOf, findingsOf, printFindings } from './soak/report.ts';
import { missedFaults, PLANTED_FAULTS } from './soak/sabotage.ts';
import { Trial } from './soak/trial.ts';

/** Every start gives each game its whole time again, so only a long life lets deadlines fire. A raid's round takes 25 s. */
const LIFE_MS = { short: [7000, 13_000], long: [35_000, 45_000] } as const;
const LONG_LIFE_EVERY = 10;
const KILLS_DURING_START = 0.1;
/** The checks need some play to check, and a busy machine answers too little of it in a few lives full of faults. */
const WARM_UP = { verdicts: 20, raidBoards: 3, limitMs: 300_000 };

const { members, kills, seed, engine, ...options } = readOptions(
  'soak',
  { members: 200, kills: 100, seed: 1, program: 'dist/main.js' },
  ({ members, kills }) => members >= 2 && kills >= 1,
);
const random = Random.fromSeed(seed);
const discord = await StandIn.start({ logRequests: false, rateLimits: {} });
const database = await createTestDatabase();
const program = new Program(options.program, discord, database.url);
const trial = new Trial(discord, program, members, random);
const { witness, chaos } = trial;

try {
  const evidence = await soak();
  console.log(`\n${engine}, seed ${seed}: ${members} members, ${kills} kills, ${process.uptime().toFixed(0)} s`);
  console.table(figuresOf(evidence));
  printFindings([...findingsOf(evidence), ['each check sees a planted fault', missedFaults(evidence, PLANTED_FAULTS)]]);
} finally {
  await program.stop('SIGKILL');
  await discord.close();
  await database.drop();
}

async function soak(): Promise<Evidence> {
  await trial.begin();
  trial.addSchedules();
  await warmUp();

  for (let kill = 0; kill < kills; kill++) {
    const isLong = kill % LONG_LIFE_EVERY === 0;
    if (!isLong && random.chance(KILLS_DURING_START)) {
      await Promise.race([program.start(), sleep(random.int(100, 1500))]);
    } else {
      await program.start();
      if (isLong && kill > 0) trial.addSchedules();
      // A short life is counted in replies, so that a slow machine is killed in the thick of play too.
      const lastReply = isLong ? Number.POSITIVE_INFINITY : witness.replies + random.int(1, members);
      const until = Date.now() + random.int(...LIFE_MS[isLong ? 'long' : 'short']);
      await chaos.strikeWhile(() => witness.replies < lastReply && Date.now() < until);
    }
    await trial.kill();
    if ((kill + 1) % 10 === 0) console.log(`${kill + 1} kills, ${witness.actions} actions, ${witness.replies} replies`);
  }
  return trial.end(2000);
}

async function warmUp(): Promise<void> {
  const until = Date.now() + WARM_UP.limitMs;
  const { verdicts, raidBoards, bracketFacts } = witness.shown;
  const hasChampion = (): boolean => [...bracketFacts].some((fact) => fact.includes('champion'));
  const isWarm = (): boolean =>
    verdicts.length >= WARM_UP.verdicts && raidBoards.size >= WARM_UP.raidBoards && hasChampion();
  while (!isWarm() && Date.now() < until) await sleep(250);
  console.log(`Warmed up with ${witness.actions} actions, ${witness.replies} replies`);
}
