import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Random } from '../src/game/random.ts';
import { StandIn } from '../src/standin/index.ts';
import { createTestDatabase } from '../test/support/database.ts';
import { Chaos } from './soak/chaos.ts';
import { CHECKS, type Evidence, lostPlay } from './soak/checks.ts';
import { probeEveryone, waitForGamesToEnd } from './soak/ending.ts';
import { Player } from './soak/player.ts';
import { Program } from './soak/program.ts';
import { blindChecks } from './soak/sabotage.ts';
import { readTables } from './soak/tables.ts';
import { Town } from './soak/town.ts';
import { Witness } from './soak/witness.ts';

const USAGE = 'Usage: npm run soak -- [--members 200] [--kills 100] [--seed 1] [--engine sqlite|postgresql]';
/** Every start gives each game its whole time again, so only a long life lets deadlines fire. A raid's round takes 25 s. */
const LIFE_MS = { short: [7000, 13_000], long: [35_000, 45_000] } as const;
const LONG_LIFE_EVERY = 10;
const KILLS_DURING_START = 0.1;
/** The checks need some play to check, and a busy machine answers too little of it in a few lives full of faults. */
const WARM_UP = { verdicts: 20, raidBoards: 3, limitMs: 240_000 };

const { values } = parseArgs({
  options: {
    members: { type: 'string', default: '200' },
    kills: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    engine: { type: 'string', default: process.env.TEST_POSTGRES_URL ? 'postgresql' : 'sqlite' },
    program: { type: 'string', default: 'dist/main.js' },
  },
});
const [members, kills, seed] = [Number(values.members), Number(values.kills), Number(values.seed)];
const isEngine = ['sqlite', 'postgresql'].includes(values.engine);
if (!isEngine || ![members, kills, seed].every(Number.isSafeInteger) || members < 2 || kills < 1) fail(USAGE);
if (values.engine === 'sqlite') delete process.env.TEST_POSTGRES_URL;
else if (!process.env.TEST_POSTGRES_URL) fail('PostgreSQL needs a server: scripts/with-postgres npm run soak');

const random = Random.fromSeed(seed);
const ownDice = (): Random => Random.fromSeed(random.int(0, 2 ** 30));
const discord = await StandIn.start({ logRequests: false, rateLimits: {} });
const database = await createTestDatabase();
const town = new Town(discord, members);
const witness = new Witness(discord);
const program = new Program(values.program, discord, database.url);
const chaos = new Chaos(town, witness, database.url, ownDice());
const players = town.residents.map((resident) => new Player(town, resident, witness, ownDice()));

try {
  const evidence = await soak();
  report(evidence);
} finally {
  await program.stop('SIGKILL');
  await discord.close();
  await database.drop();
}

async function soak(): Promise<Evidence> {
  await program.start();
  await town.shortenTurns();
  const stopping = new AbortController();
  setMaxListeners(members, stopping.signal);
  const playing = Promise.all(players.map((player) => player.play(stopping.signal)));
  const warmUntil = Date.now() + WARM_UP.limitMs;
  const { verdicts, raidBoards, bracketFacts } = witness.shown;
  const hasChampion = (): boolean => [...bracketFacts].some((fact) => fact.includes('champion'));
  const isWarm = (): boolean =>
    verdicts.length >= WARM_UP.verdicts && raidBoards.size >= WARM_UP.raidBoards && hasChampion();
  while (!isWarm() && Date.now() < warmUntil) await sleep(250);
  console.log(`Warmed up with ${witness.actions} actions, ${witness.replies} replies`);
  const lostAtKills = new Set<string>();

  for (let kill = 0; kill < kills; kill++) {
    const isLong = kill % LONG_LIFE_EVERY === 0;
    if (!isLong && random.chance(KILLS_DURING_START)) {
      await Promise.race([program.start(), sleep(random.int(100, 1500))]);
    } else {
      await program.start();
      // A short life is counted in replies, so that a slow machine is killed in the thick of play too.
      const lastReply = isLong ? Number.POSITIVE_INFINITY : witness.replies + random.int(1, members);
      const until = Date.now() + random.int(...LIFE_MS[isLong ? 'long' : 'short']);
      await chaos.strikeWhile(() => witness.replies < lastReply && Date.now() < until);
    }
    await program.stop('SIGKILL');
    // Checked now, because a lost move that is played again would look the same later.
    const shown = structuredClone(witness.shown);
    for (const fault of lostPlay(shown, await readTables(database.url))) lostAtKills.add(fault);
    if ((kill + 1) % 10 === 0) console.log(`${kill + 1} kills, ${witness.actions} actions, ${witness.replies} replies`);
  }

  stopping.abort();
  await playing;
  await chaos.end();
  await program.start();
  const tables = await waitForGamesToEnd(town, witness, database.url);
  const shown = structuredClone(witness.shown);
  const { openMessageIds } = witness;
  const turnedAway = await probeEveryone(town, tables);
  await program.stop('SIGTERM');
  const { refusals, token } = discord;
  const { log, crashes } = program;
  const { closures } = chaos;
  return { shown, tables, lostAtKills, openMessageIds, closures, turnedAway, refusals, log, crashes, token };
}

function report(evidence: Evidence): void {
  const { tables, shown } = evidence;
  const withStatus = (status: string): number => tables.Duel.filter((duel) => duel.status === status).length;
  const turns = tables.Duel.flatMap((duel) => duel.turns);
  console.log(`\n${values.engine}, seed ${seed}: ${members} members, ${kills} kills, ${process.uptime().toFixed(0)} s`);
  console.table({
    actions: witness.actions,
    replies: witness.replies,
    'faults injected': chaos.strikes,
    'duels finished': withStatus('finished'),
    'duels and challenges called off': withStatus('abandoned'),
    'turns stored': turns.filter(({ action }) => action).length,
    'turns missed': turns.filter(({ action }) => action?.type === 'miss').length,
    'boards checked': shown.boards.size,
    quizzes: tables.Quiz.length,
    raids: tables.Raid.length,
    'raid boards checked': shown.raidBoards.size,
    'raid prizes paid': tables.RaidPlayer.filter(({ xp }) => xp > 0).length,
    tournaments: tables.Tournament.length,
    'matches played': tables.Duel.filter(({ tournamentId }) => tournamentId).length,
    champions: tables.TournamentEntry.filter(({ champion }) => champion).length,
    'answers stored': tables.Answer.length,
    'verdicts checked': shown.verdicts.length,
  });

  const blind = blindChecks(evidence);
  const results = Object.entries(CHECKS).map(([name, check]) => [name, check(evidence)] as const);
  for (const [name, faults] of [...results, ['each check sees a planted fault', blind] as const]) {
    console.log(faults.length === 0 ? `ok    ${name}` : `FAIL  ${name}: ${faults.length}`);
    for (const fault of faults.slice(0, 5)) console.log(`        ${fault.slice(0, 600)}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
