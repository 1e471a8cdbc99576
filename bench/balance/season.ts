import { Random } from '../../src/game/random.ts';
import { FLOORS } from '../../src/game/tower/floors.ts';
import { LEARNERS } from '../learners/model.ts';
import type { Figure } from './figure.ts';
import { HARD, NORMAL, type Player, RANDOM_PLAY } from './play.ts';
import { type PlayedDay, playSeason } from './season/days.ts';

const DAYS = 60;
const FIRST_DAYS = 14;
const WEEK = 7;

const CARELESS: Player = {
  choose: (position, random) => (random.chance(0.3) ? RANDOM_PLAY : NORMAL).choose(position, random),
};

export const PLAYERS = {
  weak: { learner: LEARNERS.weak, tactics: CARELESS },
  middling: { learner: LEARNERS.middling, tactics: NORMAL },
  strong: { learner: LEARNERS.strong, tactics: HARD },
};

/** Does the game keep showing each player something new, and do sums pay? */
export async function* season(random: Random): AsyncGenerator<Figure> {
  for (const [name, player] of Object.entries(PLAYERS)) {
    // The same seed, so that both start on the same date and meet the same weeks.
    const seed = random.int(0, 2 ** 31 - 1);
    const withSums = await playSeason({ ...player, doesSums: true }, DAYS, Random.fromSeed(seed));
    const without = await playSeason({ ...player, doesSums: false }, DAYS, Random.fromSeed(seed));
    yield* figuresOf(name, withSums, without);
  }
}

type Measure = (days: PlayedDay[]) => number;

const LATER_WEEKS = Math.ceil((DAYS - FIRST_DAYS) / WEEK);

const daysWithNews: Measure = (days) => days.filter(({ news }) => news.length > 0).length;
const meanFloor: Measure = (days) => days.reduce((sum, day) => sum + day.highestFloor, 0) / days.length;
const daysInTower: Measure = (days) => days.filter(({ highestFloor }) => highestFloor < FLOORS.length).length;

/** The last week overlaps the one before, so that it too has seven days. */
const laterWeeksWithNews: Measure = (days) =>
  Array.from({ length: LATER_WEEKS }, (_, week) => Math.min(FIRST_DAYS + week * WEEK, DAYS - WEEK)).filter(
    (start) => daysWithNews(days.slice(start, start + WEEK)) > 0,
  ).length;

function* figuresOf(name: string, withSums: PlayedDay[], without: PlayedDay[]): Generator<Figure> {
  const both = (measure: Measure): number[] => [withSums, without].map((days) => Math.round(10 * measure(days)) / 10);
  /** A target is for the player who does sums. */
  function figure(label: string, measure: Measure, target?: Figure['target']): Figure {
    const [value, other] = both(measure);
    return { label, value, shown: `${value} (${other})`, sample: `${DAYS} days`, target };
  }
  function lead(label: string, measure: Measure): Figure {
    const [one, other] = both(measure);
    return { ...figure(`${label}, to lead by`, measure, { min: 1 }), value: one - other };
  }

  const early: Measure = (days) => daysWithNews(days.slice(0, FIRST_DAYS));
  yield figure(`The ${name} player: first 14 days with something new`, early, { min: 12 });
  yield figure('  later weeks with something new', laterWeeksWithNews, { min: LATER_WEEKS });
  yield figure('  later days with something new', (days) => daysWithNews(days.slice(FIRST_DAYS)));
  yield figure('  days that end below the Spire', daysInTower);
  yield lead('  last level', (days) => days.at(-1).level);
  yield lead('  highest floor so far, on the mean day', meanFloor);
  yield figure('  highest floor at the end', (days) => days.at(-1).highestFloor);
}
