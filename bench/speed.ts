import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { StandIn } from '../src/standin/index.ts';
import { createTestDatabase } from '../test/support/database.ts';
import { median, quantile } from './quantile.ts';
import { type Arena, inArena } from './speed/arena.ts';
import { heapOverCrowd } from './speed/crowd.ts';
import { burst, movesPerSecond, openDuels } from './speed/duels.ts';
import { fillServer, READS, readTimes } from './speed/growth.ts';
import { importingNextDoor, readingLists } from './speed/lists.ts';
import { mixedLoad } from './speed/mixed.ts';
import { neighbours } from './speed/neighbours.ts';
import { launch, SUMDOWN } from './speed/program.ts';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '3' } },
  allowPositionals: true,
});
const RUNS = Number(values.runs);
const onPostgres = !!process.env.TEST_POSTGRES_URL;

/** A real board, three turns in, for the baseline to answer with. */
const board = await inArena({}, async (arena) => {
  const [duel] = await openDuels(arena, 1);
  for (let turn = 0; turn < 3; turn++) await duel.move();
  return JSON.stringify(duel.board.components);
});

type Figures = Record<string, number>;

/** Runs the scenario on each contender in turn, RUNS times over, and prints each figure's median and runs. */
async function alternate(scenario: (arena: Arena) => Promise<Figures>, processes = [1]): Promise<void> {
  const contenders = [{ board }, ...processes.map((count) => ({ processes: count }))];
  const results = contenders.map((): Figures[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, setup] of contenders.entries()) {
      const measure = async (arena: Arena): Promise<Figures> => ({
        ...(await scenario(arena)),
        'peak MB': (await arena.programs[0].usage()).peakMb,
      });
      results[index].push(await inArena(setup, measure));
    }
  }
  const names = ['baseline', ...processes.map((count) => `sumdown × ${count}`)];
  for (const [index, runs] of results.entries()) {
    for (const figure of Object.keys(runs[0])) {
      const [own, baseline] = [runs, results[0]].map((all) => all.map((figures) => figures[figure]));
      const ratio =
        index > 0 && median(baseline) > 0 ? `, ${(median(own) / median(baseline)).toFixed(2)} of the baseline` : '';
      console.log(`  ${names[index]}, ${figure}: ${round(median(own))}${ratio} (runs: ${own.map(round).join(', ')})`);
    }
  }
}

const round = (value: number): number => Number(value.toFixed(value < 100 ? 1 : 0));

const SCENARIOS: Record<string, () => Promise<void>> = {
  moves: () =>
    alternate(async (arena) => ({ 'moves a second': await movesPerSecond(arena, 1000) }), onPostgres ? [1, 2] : [1]),

  burst: () => alternate((arena) => burst(arena, 2000), onPostgres ? [1, 2] : [1]),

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

  async growth() {
    const measure = (members: number): Promise<Figures> =>
      inArena({ prepare: (url, channel) => fillServer(url, channel, members) }, readTimes);
    const [small, large] = [await measure(1000), await measure(10_000)];
    for (const read of Object.keys(READS)) {
      console.log(
        `  ${read}: ${round(small[read])} ms, then ${round(large[read])} ms (${(large[read] / small[read]).toFixed(2)} times)`,
      );
    }
  },

  async start() {
    const database = await createTestDatabase();
    const times: number[] = [];
    for (let run = 0; run <= 2 * RUNS + 1; run++) {
      const discord = await StandIn.start({ checks: false });
      discord.addGuild();
      const program = await launch(SUMDOWN, discord, { DATABASE_URL: database.url });
      // The first start makes the database.
      if (run > 0) times.push(program.readyMs);
      await program.stop();
      await discord.close();
    }
    await database.drop();
    console.log(`  ms to ready: ${round(median(times))} (runs: ${times.map(round).join(', ')})`);
  },
};

console.log(
  `${onPostgres ? 'PostgreSQL' : 'SQLite'}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`,
);
const everything = onPostgres ? ['moves', 'burst', 'mixed', 'neighbours', 'start'] : Object.keys(SCENARIOS);
for (const name of positionals.length > 0 ? positionals : everything) {
  if (!SCENARIOS[name]) throw new Error(`Choose among: ${Object.keys(SCENARIOS).join(', ')}`);
  console.log(name);
  await SCENARIOS[name]();
}
