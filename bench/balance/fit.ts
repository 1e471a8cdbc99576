// Fits the computer's evaluation by self-play, starting from today's weights, and rewrites their file.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { MAX_HEALTH, MAX_MANA } from '../../src/game/character/character.ts';
import { CLASS_IDS, type ClassId, FIRST_CLASS } from '../../src/game/duel/classes.ts';
import { judgeFor, weightsFrom } from '../../src/game/duel/computer/evaluate.ts';
import { FEATURE_NAMES, logOddsIn, type Weights } from '../../src/game/duel/computer/features.ts';
import { appraise, bestOf } from '../../src/game/duel/computer/search.ts';
import { FITTED_WEIGHTS } from '../../src/game/duel/computer/weights.ts';
import { CONDITION_IDS, CONDITIONS } from '../../src/game/duel/conditions.ts';
import { TURN_LIMIT } from '../../src/game/duel/moves.ts';
import { applyAction, type Side, startDuel } from '../../src/game/duel/rules.ts';
import type { Position, RulesState } from '../../src/game/duel/types.ts';
import { Random } from '../../src/game/random.ts';
import { fitLogistic, type Sample } from './logistic.ts';

const SEED = 1;
/** Each round's share of `--duels`. */
const ROUNDS = [0.15, 0.85];
const NODE_BUDGET = 1500;
/** Random moves, so that the fit also sees the poor positions that a search has to judge. */
const EXPLORATION = 0.1;
/** How far a position's target comes from what happened later, rather than from the search: TD(λ). */
const LAMBDA = 0.8;
const MIRRORS_TO_SURVEY = 100;

const { values } = parseArgs({ options: { all: { type: 'boolean' }, duels: { type: 'string', default: '6000' } } });
const random = Random.fromSeed(SEED);

/** The fit's vector holds one class's weights after another's. */
function byClass(vector: Float64Array): Weights {
  const size = FEATURE_NAMES.length;
  return Object.fromEntries(CLASS_IDS.map((id, index) => [id, vector.subarray(index * size, (index + 1) * size)]));
}

const LASTING = CONDITION_IDS.filter((id) => CONDITIONS[id].lasting).map((id) => `has ${id}`);
const SLOTS = CLASS_IDS.flatMap((classId) => FEATURE_NAMES.map((name) => ({ classId, name })));
const PROBES = SLOTS.map((slot, index) => ({
  ...slot,
  index,
  alone: byClass(Float64Array.from(SLOTS, (other) => Number(other === slot))),
})).filter(({ name }) => !LASTING.includes(name));

/** The log odds are linear in the weights, so a feature is what they come to with that weight alone. */
function featureReader(start: Position): (position: Position) => Sample['features'] {
  const probes = PROBES.filter(({ classId }) => start.fighters.some((fighter) => fighter.classId === classId)).map(
    ({ index, alone }) => ({ index, logOdds: logOddsIn(start, alone) }),
  );
  return (position) =>
    probes.map(({ index, logOdds }) => ({ index, value: logOdds(position) })).filter(({ value }) => value !== 0);
}

/** Mostly fair starts; some are wounded, as in the tower, and some are near the turn limit. */
function opening(classes: readonly ClassId[]): RulesState {
  const sides: [Side, Side] = [{ classId: random.pick(classes) }, { classId: random.pick(classes) }];
  const setup = { mode: 'tactics', random: Random.fromSeed(random.int(0, 2 ** 31 - 1)).state, sides } as const;
  if (random.chance(0.6)) return startDuel(setup);
  const wounded = () => ({ health: random.int(20, MAX_HEALTH), mana: random.int(0, MAX_MANA) });
  const state = startDuel({ ...setup, vitals: [wounded(), wounded()] });
  return random.chance(0.25) ? { ...state, turn: TURN_LIMIT - random.int(0, 15) } : state;
}

function selfPlay(weights: Weights, classes: readonly ClassId[]): Sample[] {
  const steps: { state: RulesState; chance: number; explored: boolean }[] = [];
  let state = opening(classes);
  const judge = judgeFor(state, weights);
  const featuresOf = featureReader(state);
  while (!state.outcome) {
    const options = appraise(state, NODE_BUDGET, judge);
    const best = bestOf(options);
    const { move } = random.chance(EXPLORATION) ? random.pick(options) : best;
    steps.push({ state, chance: state.toMove === 0 ? best.chance : 1 - best.chance, explored: move !== best.move });
    const applied = applyAction(state, { type: 'move', seat: state.toMove, move, power: 'full' });
    if (!applied.ok) throw new Error(applied.refusal);
    state = applied.state;
  }
  let later = judge(state);
  return steps.reverse().map((step) => {
    later = step.explored ? step.chance : LAMBDA * later + (1 - LAMBDA) * step.chance;
    return { features: featuresOf(step.state), target: step.state.toMove === 0 ? later : 1 - later };
  });
}

function play(vector: Float64Array, duels: number, classes: readonly ClassId[]): Sample[] {
  return Array.from({ length: duels }, () => selfPlay(byClass(vector), classes)).flat();
}

function slotsIn(samples: Sample[]): Set<number> {
  return new Set(samples.flatMap(({ features }) => features.map(({ index }) => index)));
}

const today = weightsFrom(FITTED_WEIGHTS);
let vector: Float64Array = Float64Array.from(CLASS_IDS.flatMap((id) => [...today[id]]));
// Without `--all`, two adventurers play as they were released. Either way, the other classes are measured from theirs.
const held = values.all ? new Set<number>() : slotsIn(play(vector, MIRRORS_TO_SURVEY, [FIRST_CLASS]));
held.add(0);
let seen = new Set<number>();
for (const share of ROUNDS) {
  const duels = Math.round(share * Number(values.duels));
  const samples = play(vector, duels, CLASS_IDS);
  seen = slotsIn(samples);
  vector = fitLogistic(
    vector,
    samples,
    [...seen].filter((index) => !held.has(index)),
  );
  console.log(`Fitted ${samples.length} positions from ${duels} duels`);
}

// A feature that never came up, as sleep does not between turns, is left out.
const blocks = CLASS_IDS.map((id) => {
  const lines = SLOTS.flatMap(({ classId, name }, index) => {
    const key = /^\w+$/.test(name) ? name : `'${name}'`;
    return classId === id && seen.has(index) ? `    ${key}: ${Number(vector[index].toFixed(3))},\n` : [];
  });
  return `  ${id}: {\n${lines.join('')}  },\n`;
});
writeFileSync(
  new URL('../../src/game/duel/computer/weights.ts', import.meta.url),
  `// Written by \`npm run balance:fit\`.\nexport const FITTED_WEIGHTS: Readonly<Record<string, Readonly<Record<string, number>>>> = {\n${blocks.join('')}};\n`,
);
