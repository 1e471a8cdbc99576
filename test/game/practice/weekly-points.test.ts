import { expect, test } from '@jest/globals';
import { PLAIN } from '../../../src/game/practice/manner.ts';
import { NO_MASTERY } from '../../../src/game/practice/mastery.ts';
import { revisitGap } from '../../../src/game/practice/revisit.ts';
import { deservesPoint, pointsToday, withPoint } from '../../../src/game/practice/weekly-points.ts';
import { startingProven, updateProven } from '../../../src/game/questions/proven.ts';
import { NEW_SKILL, pitchLevel, updateSkill } from '../../../src/game/questions/skill.ts';
import { Random } from '../../../src/game/random.ts';

const ANSWERS = 170;
const PLAYERS = 50;

type Way = { fixedFrom?: number; throws?: (level: number, answered: number, ability: number) => boolean };

const HONEST: Way = {};
const TRICKS: Record<string, Way> = {
  'fixing easy': { fixedFrom: 1 },
  'fixing normal': { fixedFrom: 4 },
  'throwing the first twelve': { throws: (_level, answered) => answered < 12 },
  'throwing all but the easy': { throws: (level) => level > 3 },
  'staying three rungs down': { throws: (level, _answered, ability) => level > ability - 3 },
};

/** Points before the cap. The player is right three times in four at `ability`, and remembers four shown answers in five. */
function pointsOf(seed: number, ability: number, way: Way, honestBefore: number): number {
  const random = Random.fromSeed(seed);
  const known = { estimate: NEW_SKILL, proven: startingProven([]), mastery: NO_MASTERY };
  const misses = [];
  let points = 0;
  let repeated = false;
  for (let answered = -honestBefore; answered < ANSWERS; answered++) {
    const { fixedFrom, throws } = answered < 0 ? HONEST : way;
    const due = repeated ? -1 : misses.findIndex(({ dueAt }) => dueAt <= answered);
    const [miss] = due < 0 ? [] : misses.splice(due, 1);
    repeated = miss !== undefined;
    const level = miss?.level ?? (fixedFrom ? fixedFrom + random.int(0, 2) : pitchLevel(random, known.estimate));
    const knows = random.chance(miss ? 0.8 : 1 / (1 + Math.exp(0.7 * (level - ability)) / 3));
    const correct = knows && (repeated || !throws?.(level, answered, ability));
    const answer = { ...PLAIN, repeated, question: { topic: 'addition', level } };
    if (correct && answered >= 0 && deservesPoint(answer, known, false)) points++;
    if (!repeated) {
      known.estimate = updateSkill(known.estimate, level, correct);
      known.proven = updateProven(known.proven, known.estimate, level, correct);
    }
    const times = (miss?.times ?? 0) + 1;
    if (!correct) misses.push({ level, times, dueAt: answered + 1 + revisitGap(times) });
  }
  return points;
}

const crowd = (ability: number, way: Way, honestBefore = 0) =>
  Array.from({ length: PLAYERS }, (_, seed) => pointsOf(seed, ability, way, honestBefore));
const total = (points: number[]) => points.reduce((sum, one) => sum + one);

test.each([
  [5, 0],
  [5, 40],
  [11, 0],
  [11, 40],
])('at ability %i, after %i honest answers, no trick earns more than honesty', (ability, honestBefore) => {
  const honest = total(crowd(ability, HONEST, honestBefore));
  const better = Object.keys(TRICKS).filter((name) => total(crowd(ability, TRICKS[name], honestBefore)) > honest);
  expect(better).toEqual([]);
});

test.each([
  [-1, 20],
  [1, 60],
  [5, 60],
  [11, 60],
])('every honest player of ability %i earns at least %i points, lucky runs or not', (ability, least) => {
  expect(Math.min(...crowd(ability, HONEST))).toBeGreaterThanOrEqual(least);
});

test('an answer from before midnight that is stored after it does not start the count again', () => {
  const counted = [1, 1, 0].reduce(withPoint, { pointsDay: 0, dayPoints: 9 });
  expect([pointsToday(counted, 1), pointsToday(counted, 2)]).toEqual([3, 0]);
});
