import { NO_MASTERY } from '../../src/game/practice/mastery.ts';
import { nextQuestion } from '../../src/game/practice/next-question.ts';
import { NEW_SKILL, pitchLevel, updateSkill } from '../../src/game/questions/skill.ts';
import { BOSS_IDS, type BossId, RAID_MOVES, type RaidMove } from '../../src/game/raid/bosses.ts';
import { type Action, type Fight, strengthOf } from '../../src/game/raid/clash.ts';
import { advance, adviceFor, type EndedRaid, newRaid, ROUND_MS } from '../../src/game/raid/raid.ts';
import { Random } from '../../src/game/random.ts';
import { chanceOfRight, LEARNERS, type Learner } from '../learners/model.ts';
import { duelShare, type Figure, percent } from './figure.ts';
import { answerMs, PACE } from './sums.ts';

const RAIDS = 4000;
const PARTY_SIZES = [1, 5, 50];
const RIGHT = 0.75;
const GOOD_LENGTH = { min: 6, max: 12 };
const PAIRS = 1000;
/** Answers given before the raid, so that the bot has met the member. */
const WARM_UP = 30;
/** Reading the warning, tapping a move and waiting for the form, on a phone. */
const PICKING_MS = 5000;
/** Everything takes the slowest member this many times as long. */
const SLOWEST = 2;

/** Gives a member's action in a round, or null if they make none in time. */
type Member = (fight: Fight) => Action | null;

function play(boss: BossId, party: Member[], random: Random): EndedRaid {
  let raid = newRaid({ boss, startsInSeconds: 0 }, Random.fromSeed(random.int(0, 2 ** 30)).state, 0);
  while (raid.phase !== 'ended') {
    const fight = raid;
    raid = advance(raid, raid.phase === 'acting' ? party.flatMap((member) => member(fight) ?? []) : [], 0);
  }
  return raid;
}

/** Heeds the warnings, with real questions pitched by the real skill tracker. A late answer serves a later round. */
function calculator(learner: Learner, warmUp: number, slowness: number, random: Random): Member & { given: number } {
  let skill = NEW_SKILL;
  function answer(): { strength: number; ms: number } {
    const pitch = { level: () => pitchLevel(random, skill), mastery: NO_MASTERY };
    const { text, level } = nextQuestion(random, { topic: 'mixed' }, pitch, []);
    const right = random.chance(chanceOfRight(learner, text));
    skill = updateSkill(skill, level, right);
    return { strength: strengthOf(right), ms: slowness * (PICKING_MS + answerMs(learner, text, PACE, random)) };
  }
  for (let answered = 0; answered < warmUp; answered++) answer();

  let open: { strength: number; ms: number } | undefined;
  const member = (fight: Fight): Action | null => {
    open ??= answer();
    if (open.ms > ROUND_MS) {
      // They must also pick a move again, on the next board.
      open.ms += slowness * PICKING_MS - ROUND_MS;
      return null;
    }
    const { strength } = open;
    open = undefined;
    member.given += strength;
    return { move: adviceFor(fight), strength };
  };
  member.given = 0;
  return member;
}

export function* raid(random: Random): Generator<Figure> {
  function winsOf(label: string, boss: BossId, size: number, pick: (fight: Fight) => RaidMove, length = GOOD_LENGTH) {
    const member: Member = (fight) => ({ move: pick(fight), strength: strengthOf(random.chance(RIGHT)) });
    const wins = Array.from({ length: RAIDS }, () => play(boss, Array(size).fill(member), random))
      .filter(({ ending, round }) => ending === 'won' && round >= length.min && round <= length.max)
      .map(({ round }) => round)
      .sort((a, b) => a - b);
    const median = wins.length > 0 ? ` (median round ${wins[wins.length >> 1]})` : '';
    return { ...duelShare(`${label}${median}`, wins.length / RAIDS, RAIDS), sample: `${RAIDS} raids` };
  }
  const anyLength = { min: 1, max: Infinity };
  const distracted = (fight: Fight): RaidMove => (random.chance(0.8) ? adviceFor(fight) : random.pick(RAID_MOVES));
  for (const boss of BOSS_IDS) {
    for (const size of PARTY_SIZES) {
      yield { ...winsOf(`${boss}: ${size} heeding win`, boss, size, adviceFor), target: { min: 60, max: 80 } };
    }
    for (const size of PARTY_SIZES) {
      const attacking = winsOf(`  ${size} only attacking`, boss, size, () => 'attack', anyLength);
      yield { ...attacking, target: { max: 39.9 } };
    }
    yield winsOf('  5 who pick blindly 1 time in 5', boss, 5, distracted, anyLength);
  }

  function weakGives(label: string, warmUp: number, slowness: number, target?: Figure['target']): Figure {
    const given = { weak: 0, strong: 0 };
    for (let pair = 0; pair < PAIRS; pair++) {
      const weak = calculator(LEARNERS.weak, warmUp, slowness, random);
      const strong = calculator(LEARNERS.strong, warmUp, 1, random);
      play(random.pick(BOSS_IDS), [weak, strong], random);
      given.weak += weak.given;
      given.strong += strong.given;
    }
    const share = given.weak / given.strong;
    return { label, value: 100 * share, shown: percent(share), sample: `${PAIRS} raids`, target };
  }
  yield weakGives('A weak calculator gives, of what a strong one does', WARM_UP, 1, { min: 80, max: 125 });
  yield weakGives('  in a first raid, with neither skill known', 0, 1, { min: 80, max: 125 });
  yield weakGives('  if the weak one also takes twice as long', WARM_UP, SLOWEST);
}
