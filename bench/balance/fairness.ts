import { CLASSES } from '../../src/game/duel/classes.ts';
import type { MoveId } from '../../src/game/duel/moves.ts';
import type { Random } from '../../src/game/random.ts';
import { mean } from '../learners/figures.ts';
import { quantile } from '../quantile.ts';
import { duelShare, type Figure, percent } from './figure.ts';
import { HARD, type Player, playDuel } from './play.ts';

const DUELS = 5000;

/** Two hard adventurers: is the start fair, the length right, and every move worth having? */
export function* fairness(random: Random): Generator<Figure> {
  const choices: MoveId[] = [];
  const noting: Player = {
    choose(position, dice) {
      const move = HARD.choose(position, dice);
      choices.push(move);
      return move;
    },
  };
  const duels = Array.from({ length: DUELS }, () => {
    const { turns, score } = playDuel([noting, noting], random);
    const [first, last] = [turns[0].position, turns[turns.length - 1].position];
    return { firstMoverScore: first.toMove === 0 ? score : 1 - score, length: last.turn - first.turn };
  });

  yield duelShare('The first mover wins', mean(duels.map((duel) => duel.firstMoverScore)), DUELS, { min: 47, max: 53 });
  const median = quantile(
    duels.map(({ length }) => length),
    0.5,
  );
  yield {
    label: 'Median turns',
    value: median,
    shown: `${median}`,
    sample: `${DUELS} duels`,
    target: { min: 14, max: 24 },
  };
  const sample = `${choices.length} moves`;
  for (const move of CLASSES.adventurer.moves) {
    const share = choices.filter((choice) => choice === move).length / choices.length;
    yield {
      label: `${move} is chosen`,
      value: 100 * share,
      shown: percent(share),
      sample,
      target: { min: 4 },
    };
  }
}
