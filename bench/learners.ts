import { TOPICS } from '../src/game/questions/types.ts';
import { Random } from '../src/game/random.ts';
import {
  questionsToFindLevel,
  questionsToSettle,
  SETTLED_FROM,
  settledRating,
  shareRight,
} from './learners/figures.ts';
import { LEARNERS } from './learners/model.ts';
import { practise } from './learners/simulate.ts';

const RUNS = 200;
const QUESTIONS = 100;

const random = Random.fromSeed(1);
const rows = Object.entries(LEARNERS).flatMap(([name, learner]) =>
  TOPICS.map((topic) => {
    const runs = Array.from({ length: RUNS }, () => practise(random, () => learner, topic, QUESTIONS));
    return {
      learner: name,
      topic,
      rung: Number(settledRating(runs).toFixed(1)),
      '% right': Number((100 * shareRight(runs, SETTLED_FROM)).toFixed(1)),
      'found after': questionsToFindLevel(runs),
      'settled from': questionsToSettle(runs),
    };
  }),
);

console.table(rows);
console.log(`Each row is ${RUNS} newcomers answering ${QUESTIONS} practice questions, missed ones returning.
rung, % right: means after the first ${SETTLED_FROM} questions. The target is 70-80% right.
found after:   median answers until the estimate is first within a rung of that mean.
settled from:  the question from which the mean chance of being right, over any five in a row, stays in the target.`);
if (rows.some((row) => row['% right'] < 70 || row['% right'] > 80)) process.exitCode = 1;
