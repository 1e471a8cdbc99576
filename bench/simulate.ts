import './simulate/globals.ts';
import { createHash } from 'node:crypto';
import { openSync, writeSync } from 'node:fs';
import { type Plan, simulate } from './simulate/run.ts';
import { readOptions } from './soak/options.ts';
import { type Findings, figuresOf, findingsOf, printFindings } from './soak/report.ts';
import { missedFaults, PLANTED_FAULTS } from './soak/sabotage.ts';

/** Fewer may well miss a kind of game, and with it the records that a planted fault needs. */
const CRASHES_THAT_SEE_EVERYTHING = 500;

const {
  seed: firstSeed,
  runs,
  crashes,
  members,
  engine,
  trace,
} = readOptions(
  'simulate',
  { seed: 1, runs: 10, crashes: 100, members: 12, trace: '' },
  ({ runs, crashes, members }) => runs >= 1 && crashes >= 1 && members >= 2,
);
const traceFile = trace && openSync(trace, 'w');
const figures: Record<string, number> = {};
let unseenFaults = PLANTED_FAULTS;
let failedRuns = 0;

for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
  const failures = (await runOnce({ seed, members, crashes })).filter(([, faults]) => faults.length > 0);
  if (failures.length === 0) continue;
  failedRuns += 1;
  printFindings(failures);
  const beside = engine === 'postgresql' ? 'scripts/with-postgres ' : '';
  const plan = `--seed ${seed} --runs 1 --crashes ${crashes} --members ${members}`;
  console.log(`      Seed ${seed} failed. Replay it: ${beside}npm run simulate -- ${plan} --trace trace.log`);
}

const { user, system } = process.cpuUsage();
const time = `${process.uptime().toFixed(0)} s, ${((user + system) / 1e6).toFixed(0)} s of it this process's CPU time`;
console.log(`\n${engine}: ${runs * crashes} crashes in ${runs} runs of ${members} members, ${time}`);
console.table(figures);
if (failedRuns === 0) console.log('ok    every check, in every run');
else console.log(`FAIL  ${failedRuns} of the runs`);
if (runs * crashes >= CRASHES_THAT_SEE_EVERYTHING) {
  const unplayed = Object.keys(figures).filter((name) => figures[name] === 0);
  printFindings([
    ['every kind of play took place', unplayed],
    ['each check sees a planted fault', unseenFaults],
  ]);
}

async function runOnce(plan: Plan): Promise<Findings> {
  const hash = createHash('sha256');
  const note = (line: string): void => {
    hash.update(`${line}\n`);
    if (traceFile) writeSync(traceFile, `${line}\n`);
  };
  try {
    const { evidence, moments } = await simulate(plan, note);
    console.log(`seed ${plan.seed}: trace ${hash.digest('hex').slice(0, 16)}`);
    const counts = [
      ...moments.sort().map((moment) => [`crashes ${moment}`, 1]),
      ...Object.entries(figuresOf(evidence)),
    ];
    for (const [name, count] of counts as [string, number][]) figures[name] = (figures[name] ?? 0) + count;
    if (runs * crashes >= CRASHES_THAT_SEE_EVERYTHING) unseenFaults = missedFaults(evidence, unseenFaults);
    return findingsOf(evidence);
  } catch (error) {
    return [['the run comes to its end', [error.stack]]];
  }
}
