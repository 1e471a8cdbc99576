import { CLASS_IDS, CLASSES, type ClassId, FIRST_CLASS } from '../../src/game/duel/classes.ts';
import type { MoveId } from '../../src/game/duel/moves.ts';
import type { Random } from '../../src/game/random.ts';
import { mean } from '../learners/figures.ts';
import { duelShare, type Figure, meanWithMargin, percent } from './figure.ts';
import { luckIn } from './luck.ts';
import { asClasses, HARD, NORMAL, type Player, playDuel, winRate } from './play.ts';
import { againstOneMove } from './strength.ts';
import { moveTimes, timed } from './timing.ts';

const DUELS_A_BATCH = 800;
/** A mirror's target is narrower, so it is played in further batches until its margin is this many points. */
const MIRROR_MARGIN = 1;
const NORMAL_DUELS = 2000;

const PAIRINGS = CLASS_IDS.flatMap((one, index) => CLASS_IDS.slice(index).map((other) => [one, other] as const));

/** The moves made, and the first moves, of one class against one class. */
interface Choices {
  classId: ClassId;
  moves: MoveId[];
  openings: MoveId[];
}

interface Result {
  score: number;
  luck: number;
}

function withoutLuck(results: Result[]): { value: number; margin: number } {
  return meanWithMargin(results.map(({ score, luck }) => 100 * (score - luck)));
}

function shareWithoutLuck(label: string, results: Result[], target: Figure['target']): Figure {
  const { value, margin } = withoutLuck(results);
  return {
    label: `${label} (${percent(mean(results.map(({ score }) => score)))} as played)`,
    value,
    shown: `${value.toFixed(1)}% ±${margin.toFixed(1)}`,
    sample: `${results.length} duels`,
    target,
  };
}

function shareOf(move: MoveId, moves: MoveId[]): number {
  return moves.filter((made) => made === move).length / moves.length;
}

/** Hard against hard in every pairing. A draw counts half. */
export function* classes(random: Random): Generator<Figure> {
  const times: number[] = [];
  const hard = timed(HARD, times);
  // One for each class against each class, so that a share weighs every foe alike.
  const choices: Choices[] = [];

  for (const pairing of PAIRINGS) {
    const isMirror = pairing[0] === pairing[1];
    const sides = pairing.map((classId): Choices => ({ classId, moves: [], openings: [] }));
    if (isMirror) sides[1] = sides[0];
    choices.push(...new Set(sides));
    const play = (): Result => {
      const duel = playDuel([hard, hard], random, asClasses(...pairing));
      const { turns, score } = duel;
      for (const [index, { action }] of turns.entries()) {
        if (action?.type !== 'move') continue;
        sides[action.seat].moves.push(action.move);
        if (index === 1) sides[action.seat].openings.push(action.move);
      }
      const luck = luckIn(duel);
      return isMirror && turns[0].position.toMove === 1 ? { score: 1 - score, luck: -luck } : { score, luck };
    };
    const results: Result[] = [];
    do results.push(...Array.from({ length: DUELS_A_BATCH }, play));
    while (isMirror && withoutLuck(results).margin > MIRROR_MARGIN);
    yield isMirror
      ? shareWithoutLuck(`The first mover wins, as ${pairing[0]}`, results, { min: 47, max: 53 })
      : shareWithoutLuck(`${pairing[0]} beats ${pairing[1]}`, results, { min: 45, max: 55 });
  }

  for (const classId of CLASS_IDS) {
    const own = choices.filter((each) => each.classId === classId);
    const sample = `${own.reduce((sum, { moves }) => sum + moves.length, 0)} moves`;
    for (const move of CLASSES[classId].moves) {
      const share = mean(own.map(({ moves }) => shareOf(move, moves)));
      yield {
        label: `${classId} chooses ${move}`,
        value: 100 * share,
        shown: percent(share),
        sample,
        target: { min: 4 },
      };
    }
  }

  const [commonest] = [...new Set(choices.flatMap(({ openings }) => openings))]
    .map((move) => ({ move, share: mean(choices.map(({ openings }) => shareOf(move, openings))) }))
    .sort((one, other) => other.share - one.share);
  yield {
    label: `The commonest first move, ${commonest.move}`,
    value: 100 * commonest.share,
    shown: percent(commonest.share),
    sample: `${choices.length} matchups`,
    target: { max: 59.9 },
  };
  yield* moveTimes(times);
}

/** Does skill decide in the later classes, and are they still even in weaker hands? `strength` has the first class. */
export function* classSkill(random: Random): Generator<Figure> {
  for (const classId of CLASS_IDS.filter((id) => id !== FIRST_CLASS)) yield* againstOneMove(classId, random);
  const players: [Player, Player] = [NORMAL, NORMAL];
  for (const [one, other] of PAIRINGS.filter(([one, other]) => one !== other)) {
    const share = winRate(players, NORMAL_DUELS, random, asClasses(one, other));
    yield duelShare(`Between normal players, ${one} beats ${other}`, share, NORMAL_DUELS);
  }
}
