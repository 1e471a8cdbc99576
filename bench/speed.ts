import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { StandIn } from '../src/standin/index.ts';
import { createTestDatabase } from '../test/support/database.ts';
import { median, quantile } from './quantile.ts';
import { type Arena, type Figures, inArena, type Setup } from './speed/arena.ts';
import { heapOverCrowd } from './speed/crowd.ts';
import { burst, openDuels, playDuels } from './speed/duels.ts';
import { readTimes } from './speed/growth.ts';
import { importingNextDoor, readingLists } from './speed/lists.ts';
import { mixedLoad } from './speed/mixed.ts';
import { neighbours } from './speed/neighbours.ts';
import { launch, SUMDOWN } from './speed/program.ts';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '3' }, beside: { type: 'string' } },
  allowPositionals: true,
});
const RUNS = Number(values.runs);
const onPostgres = !!process.env.TEST_POSTGRES_URL;

/** This checkout's build, and the one that `--beside` names. */
const BUILDS: Record<string, { script: string }> = {
  sumdown: { script: SUMDOWN },
  ...(values.beside && { beside: { script: resolve(values.beside, 'dist/main.js') } }),
};
for (const { script } of Object.values(BUILDS)) {
  if (!existsSync(script)) throw new Error(`There is no ${script}: run "npm ci" in that checkout`);
}

/** A real board, three turns in, for the baseline to answer with. */
const board = await inArena({}, async (arena) => {
  const [duel] = await openDuels(arena, 1);
  for (let turn = 0; turn < 3; turn++) await duel.move();
  return JSON.stringify(duel.board.components);
});

/** Runs the scenario on each contender in turn, RUNS times over. */
async function alternate(
  scenario: (arena: Arena) => Promise<Figures>,
  more: Record<string, Setup> = {},
): Promise<void> {
  const contenders = Object.entries({ baseline: { board }, ...BUILDS, ...more });
  const results = Object.fromEntries(contenders.map(([name]): [string, Figures[]] => [name, []]));
  const measure = async (arena: Arena): Promise<Figures> => ({
    ...(await scenario(arena)),
    'peak MB': (await arena.programs[0].usage()).peakMb,
  });
  for (let run = 0; run < RUNS; run++) {
    for (const [name, setup] of contenders) results[name].push(await inArena(setup, measure));
  }
  print(results);
}

/** Each figure's median, its ratios to the yardsticks' medians, and its runs. */
function print(results: Record<string, Figures[]>): void {
  for (const [name, runs] of Object.entries(results)) {
    for (const figure of Object.keys(runs[0])) {
      const own = runs.map((figures) => figures[figure]);
      const ratios = ['baseline', 'beside'].flatMap((other) => {
        const theirs = median(results[other]?.map((figures) => figures[figure]) ?? []);
        return theirs > 0 && name !== other && name !== 'baseline'
          ? `, ${(median(own) / theirs).toFixed(2)} of ${other}`
          : [];
      });
      console.log(`  ${name}, ${figure}: ${round(median(own))}${ratios.join('')} (runs: ${own.map(round).join(', ')})`);
    }
  }
}

const round = (value: number): number => Number(value.toFixed(value < 100 ? 1 : 0));

const SCENARIOS: Record<string, () => Promise<void>> = {
  moves: () => alternate((arena) => playDuels(arena, 1000)),

  burst: () => alternate((arena) => burst(arena, 2000)),

  async shards() {
    if (!onPostgres) throw new Error('Only PostgreSQL takes two processes');
    const two = { 'two processes': { processes: 2 } };
    await alternate((arena) => playDuels(arena, 1000), two);
    await alternate((arena) => burst(arena, 2000), two);
  },

  mixed: () =>
    alternate(async (arena) => {
      const times = await mixedLoad(arena, 10_000, 30);
      const all = Object.values(times).flat();
      const byKind = Object.entries(arena.baseline ? {} : times).map(([kind, own]) => [
        `p99 ms, ${kind}`,
        quantile(own, 0.99),
      ]);
      return { 'p50 ms': median(all), 'p99 ms': quantile(all, 0.99), ...Object.fromEntries(byKind) };
    }),

  neighbours: () => inArena({}, neighbours),

  lists: () => readingLists(RUNS),

  imports: () => inArena({}, importingNextDoor),

  async heap() {
    const heaps = await inArena({}, (arena) => heapOverCrowd(arena, 100_000));
    console.log(`  heap MB after each 20,000 actions: ${heaps.map(round).join(', ')}`);
  },

  growth: () =>
    inArena({}, (small) =>
      inArena({}, async (large) => {
        for await (const { name, smallMs, largeMs } of readTimes(small, large)) {
          console.log(
            `  ${name}: ${round(smallMs)} ms, then ${round(largeMs)} ms (${(largeMs / smallMs).toFixed(2)} times)`,
          );
        }
      }),
    ),

  async start() {
    const builds = Object.entries(BUILDS);
    const databases = await Promise.all(builds.map(() => createTestDatabase()));
    const results = Object.fromEntries(builds.map(([name]): [string, Figures[]] => [name, []]));
    for (let run = 0; run <= 2 * RUNS + 1; run++) {
      for (const [index, [name, { script }]] of builds.entries()) {
        const discord = await StandIn.start({ checks: false });
        discord.addGuild();
        const program = await launch(script, discord, { DATABASE_URL: databases[index].url });
        // The first start makes the database.
        if (run > 0) results[name].push({ 'ms to ready': program.readyMs });
        await program.stop();
        await discord.close();
      }
    }
    for (const database of databases) await database.drop();
    print(results);
  },
};

console.log(
  `${onPostgres ? 'PostgreSQL' : 'SQLite'}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`,
);
const everything = onPostgres
  ? ['moves', 'shards', 'burst', 'mixed', 'neighbours', 'start']
  : Object.keys(SCENARIOS).filter((name) => name !== 'shards');
for (const name of positionals.length > 0 ? positionals : everything) {
  if (!SCENARIOS[name]) throw new Error(`Choose among: ${Object.keys(SCENARIOS).join(', ')}`);
  console.log(name);
  await SCENARIOS[name]();
}
