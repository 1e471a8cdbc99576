import { MAX_HEALTH, MAX_MANA } from '../../src/game/character/character.ts';
import { CLASS_IDS, FIRST_CLASS } from '../../src/game/duel/classes.ts';
import type { Random } from '../../src/game/random.ts';
import { FLOORS } from '../../src/game/tower/floors.ts';
import { duelShare, type Figure } from './figure.ts';
import { computer, NORMAL, winRate } from './play.ts';

const TARGETS = new Map([
  [1, { min: 90 }],
  [FLOORS.length, { max: 40 }],
]);

/** Every floor as the first class, and those with a target as each of the others. */
const CLIMBS = CLASS_IDS.flatMap((classId) =>
  FLOORS.filter(({ number }) => classId === FIRST_CLASS || TARGETS.has(number)).map((floor) => ({ ...floor, classId })),
);

/** How often a rested normal player clears each floor. */
export function* climb(random: Random): Generator<Figure> {
  for (const { number, id, health, mana, mind, classId } of CLIMBS) {
    const target = TARGETS.get(number);
    const duels = target || mind.difficulty !== 'hard' ? 2000 : 600;
    const cleared = winRate([NORMAL, computer(mind)], duels, random, {
      mode: 'tactics',
      vitals: [
        { health: MAX_HEALTH, mana: MAX_MANA },
        { health, mana },
      ],
      foeMaxHealth: health,
      sides: [{ classId }, {}],
    });
    yield duelShare(`Floor ${number}, ${id}, as ${classId}`, cleared, duels, target);
  }
}
