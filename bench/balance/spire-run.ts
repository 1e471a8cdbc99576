import { CLASS_IDS, type ClassId } from '../../src/game/duel/classes.ts';
import { Random } from '../../src/game/random.ts';
import { FIRST_SPIRE_FLOOR } from '../../src/game/spire/floors.ts';
import { SPIRE_FOES } from '../../src/game/spire/foes.ts';
import type { RelicId } from '../../src/game/spire/relics.ts';
import { afterWin, fightFrom, startRun, withReward } from '../../src/game/spire/run.ts';
import { TWIST_IDS } from '../../src/game/spire/twists.ts';
import { DAY } from '../../src/game/time.ts';
import { computer, type Player, playDuel } from './play.ts';

/** The first at which every relic is open. */
const LEVEL = 18;
/** Every player heals below this share of its health, and otherwise takes the first relic on offer. */
const HEALS_BELOW = 0.4;

export interface RunPlan {
  seed: number;
  week: number;
  classId: ClassId;
}

/** Each twist and each class has an equal share, in weeks drawn at random. */
export function planRuns(count: number, random: Random): RunPlan[] {
  return Array.from({ length: count }, (_, index) => ({
    seed: random.int(0, 2 ** 30),
    week: (TWIST_IDS.length * random.int(0, 10_000) + (index % TWIST_IDS.length)) * 7 * DAY,
    classId: CLASS_IDS[Math.floor(index / TWIST_IDS.length) % CLASS_IDS.length],
  }));
}

/** Returns the floors that it clears. `gift` is a relic that the run starts with. */
export function playRun(player: Player, { seed, week, classId }: RunPlan, gift?: RelicId): number {
  let landing = startRun(week, 1, { level: LEVEL, classId });
  if (gift) landing = withReward(landing, gift);
  const floorSeeds = Random.fromSeed(seed);
  for (;;) {
    // A generator a floor, so that two runs of one plan start each floor with the same luck.
    const random = Random.fromSeed(floorSeeds.int(0, 2 ** 30));
    const { run, floor, foe, difficulty, setup } = fightFrom(landing, LEVEL, random);
    const opponent = computer({ difficulty, style: SPIRE_FOES[foe].style });
    const { turns, score } = playDuel([player, opponent], random, { mode: 'tactics', ...setup });
    if (score < 1) return floor - FIRST_SPIRE_FLOOR;
    landing = afterWin(run, floor, turns.at(-1).position.fighters[0]);
    const { health, maxHealth } = landing.climber;
    landing = withReward(landing, health < HEALS_BELOW * maxHealth ? 'rest' : (run.offer[0] ?? 'rest'));
  }
}
