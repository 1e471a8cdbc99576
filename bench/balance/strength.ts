import { CLASSES } from '../../src/game/duel/classes.ts';
import { MOVES } from '../../src/game/duel/moves.ts';
import type { Random } from '../../src/game/random.ts';
import { duelShare, type Figure } from './figure.ts';
import { EASY, HARD, NORMAL, oneMove, type Player, RANDOM_PLAY, winRate } from './play.ts';

const TRIAL_DUELS = 100;
const FINALISTS = 2;

/** Does skill decide? */
export function* strength(random: Random): Generator<Figure> {
  function match(label: string, players: [Player, Player], duels: number, min: number): Figure {
    return duelShare(label, winRate(players, duels, random), duels, { min });
  }
  yield match('hard beats random play', [HARD, RANDOM_PLAY], 3000, 95);
  for (const { name, player } of bestOneMovePlayers(random))
    yield match(`hard beats ${name}`, [HARD, player], 1000, 80);
  yield match('hard beats normal', [HARD, NORMAL], 1000, 60);
  yield match('normal beats easy', [NORMAL, EASY], 4000, 70);
  yield match('Random play beats easy', [RANDOM_PLAY, EASY], 4000, 35);
}

/** Each move, paid for by each free move. A short trial against hard picks those worth measuring afresh. */
function bestOneMovePlayers(random: Random): { name: string; player: Player }[] {
  const free = CLASSES.adventurer.moves.filter((move) => MOVES[move].cost === 0);
  return CLASSES.adventurer.moves
    .flatMap((move) =>
      (free.includes(move) ? [move] : free).map((filler) => {
        const player = oneMove(move, filler);
        const name = `always ${move}, else ${filler}`;
        return { name, player, wins: winRate([player, HARD], TRIAL_DUELS, random) };
      }),
    )
    .sort((a, b) => b.wins - a.wins)
    .slice(0, FINALISTS);
}
