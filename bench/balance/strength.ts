import { CLASSES, type ClassId, FIRST_CLASS } from '../../src/game/duel/classes.ts';
import { MOVES } from '../../src/game/duel/moves.ts';
import type { Random } from '../../src/game/random.ts';
import { duelShare, type Figure } from './figure.ts';
import { asClasses, EASY, HARD, NORMAL, oneMove, type Player, RANDOM_PLAY, winRate } from './play.ts';

const TRIAL_DUELS = 100;
const FINALISTS = 2;
const FINAL_DUELS = 1000;

/** Does skill decide? */
export function* strength(random: Random): Generator<Figure> {
  function match(label: string, players: [Player, Player], duels: number, min: number): Figure {
    return duelShare(label, winRate(players, duels, random), duels, { min });
  }
  yield match('hard beats random play', [HARD, RANDOM_PLAY], 3000, 95);
  yield* againstOneMove(FIRST_CLASS, random);
  yield match('hard beats normal', [HARD, NORMAL], 1000, 60);
  yield match('normal beats easy', [NORMAL, EASY], 4000, 70);
  yield match('Random play beats easy', [RANDOM_PLAY, EASY], 4000, 35);
}

/** Each move, paid for by each free move, in a mirror. A short trial against hard picks those worth measuring afresh. */
export function* againstOneMove(classId: ClassId, random: Random): Generator<Figure> {
  const { moves } = CLASSES[classId];
  const mirror = asClasses(classId, classId);
  const free = moves.filter((move) => MOVES[move].cost === 0);
  const strategies = moves.flatMap((move) =>
    (free.includes(move) ? [move] : free).map((filler) => {
      const player = oneMove(move, filler);
      return {
        name: `always ${move}, else ${filler}`,
        player,
        wins: winRate([player, HARD], TRIAL_DUELS, random, mirror),
      };
    }),
  );
  for (const { name, player } of strategies.sort((a, b) => b.wins - a.wins).slice(0, FINALISTS)) {
    const share = winRate([HARD, player], FINAL_DUELS, random, mirror);
    yield duelShare(`A hard ${classId} beats ${name}`, share, FINAL_DUELS, { min: 80 });
  }
}
