// Plays seeded duels on the real rules, and fails if a balance target is missed.
import { parseArgs } from 'node:util';
import { Random } from '../src/game/random.ts';
import { calibration } from './balance/calibration.ts';
import { classes, classSkill } from './balance/classes.ts';
import { climb } from './balance/climb.ts';
import { fairness } from './balance/fairness.ts';
import { isMet, lineFor } from './balance/figure.ts';
import { raid } from './balance/raid.ts';
import { season } from './balance/season.ts';
import { spire } from './balance/spire.ts';
import { strength } from './balance/strength.ts';
import { sums } from './balance/sums.ts';

const SECTIONS = [
  { name: 'fairness', title: 'Between hard players', measure: fairness },
  { name: 'strength', title: 'Skill decides', measure: strength },
  { name: 'sums', title: 'Sums: a weak calculator against a strong one', measure: sums },
  { name: 'tower', title: 'A normal player clears the tower', measure: climb },
  { name: 'review', title: "Error in Review's winning chance", measure: calibration },
  { name: 'raid', title: 'Raids, with members who are right 75% of the time', measure: raid },
  { name: 'spire', title: 'The Spire', measure: spire },
  { name: 'classes', title: 'Classes, hard against hard', measure: classes },
  { name: 'class-skill', title: 'Skill decides in each class', measure: classSkill },
  { name: 'season', title: 'A season of 15 minutes a day, with sums (and without)', measure: season },
];

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '9000' } },
  allowPositionals: true,
});
const names = SECTIONS.map(({ name }) => name);
if (!/^\d{1,9}$/.test(values.seed) || positionals.some((name) => !names.includes(name))) {
  console.error(`Usage: npm run balance -- [--seed NUMBER] [${names.join('] [')}]`);
  process.exit(2);
}

let missed = 0;
for (const [index, { name, title, measure }] of SECTIONS.entries()) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(title);
  for await (const figure of measure(Random.fromSeed(Number(values.seed) + index))) {
    console.log(lineFor(figure));
    if (!isMet(figure)) missed += 1;
  }
}
console.log(`Seed ${values.seed}. ${missed === 0 ? 'Every target met' : `Targets missed: ${missed}`}.`);
process.exitCode = missed === 0 ? 0 : 1;
