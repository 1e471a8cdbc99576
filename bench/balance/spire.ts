import { CLASS_IDS, FIRST_CLASS } from '../../src/game/duel/classes.ts';
import type { Random } from '../../src/game/random.ts';
import { RELIC_IDS } from '../../src/game/spire/relics.ts';
import { TWIST_IDS, twistOf } from '../../src/game/spire/twists.ts';
import { median } from '../quantile.ts';
import { type Figure, meanWithMargin } from './figure.ts';
import { HARD, NORMAL, oneMove } from './play.ts';
import { planRuns, playRun, type RunPlan } from './spire-run.ts';

const SKILL_RUNS = 300;
const RELIC_RUNS = 600;
const LEAST_LEAD = 3;
const MOST_TIMES_THE_MEDIAN = 3;

export function* spire(random: Random): Generator<Figure> {
  yield* skill(planRuns(SKILL_RUNS, random).map((plan) => ({ ...plan, classId: FIRST_CLASS })));
  const plans = planRuns(RELIC_RUNS, random);
  const usual = plans.map((plan) => playRun(NORMAL, plan));
  const meanWhere = (label: string, isIn: (plan: RunPlan) => boolean): Figure =>
    meanOf(
      `Mean run of normal, ${label}`,
      usual.filter((_, index) => isIn(plans[index])),
    );
  yield meanWhere('in all', () => true);
  for (const id of CLASS_IDS) yield meanWhere(`as ${id}`, ({ classId }) => classId === id);
  for (const id of TWIST_IDS) yield meanWhere(`under ${id}`, ({ week }) => twistOf(week) === id);
  yield* relics(plans, usual);
}

function* skill(plans: RunPlan[]): Generator<Figure> {
  const sample = `${plans.length} runs`;
  const medians = [];
  const players = { hard: HARD, 'Shock, else Strike': oneMove('shock', 'strike') };
  for (const [name, player] of Object.entries(players)) {
    const value = median(plans.map((plan) => playRun(player, plan)));
    medians.push(value);
    yield { label: `Median run, in floors: ${name}`, value, shown: `${value}`, sample };
  }
  const value = medians[0] - medians[1];
  yield { label: "Hard's lead", value, shown: `${value}`, sample, target: { min: LEAST_LEAD } };
}

/** A relic's gain is what starting with it adds to the same runs. */
function* relics(plans: RunPlan[], usual: number[]): Generator<Figure> {
  const gains = [];
  for (const id of RELIC_IDS) {
    const gain = meanOf(
      `Gain from ${id}`,
      plans.map((plan, index) => playRun(NORMAL, plan, id) - usual[index]),
    );
    gains.push(gain);
    yield gain;
  }
  const sample = `${gains.length} relics`;
  const least = Math.min(...gains.map(({ value, margin }) => value - margin));
  yield { label: 'Least gain, less its margin', value: least, shown: least.toFixed(2), sample, target: { min: 0.01 } };
  const values = gains.map(({ value }) => value);
  const value = Math.max(...values) / median(values);
  const target = { max: MOST_TIMES_THE_MEDIAN };
  yield { label: "Greatest gain, over the median relic's", value, shown: value.toFixed(2), sample, target };
}

function meanOf(label: string, floors: number[]): Figure & { margin: number } {
  const { value, margin } = meanWithMargin(floors);
  return { label, value, margin, shown: `${value.toFixed(2)} ±${margin.toFixed(2)}`, sample: `${floors.length} runs` };
}
