import { BOSS_IDS, BOSSES, type BossId, RAID_MOVES } from '../../../game/raid/bosses.ts';
import { STRENGTH } from '../../../game/raid/clash.ts';
import { end, MAX_RAIDERS, MAX_ROUNDS, newRaid, RAID_ENDINGS, type Raid } from '../../../game/raid/raid.ts';
import { NEW_RAIDER, withAction } from '../../../game/raid/raider.ts';
import { Random } from '../../../game/random.ts';
import type { RaidGame, RaidPlayer } from '../../../services/raid/commit.ts';
import {
  GAME_ID,
  GAME_ROW,
  NOW,
  type Sample,
  type Screens,
  SNOWFLAKE,
  STEP,
  samplePerson,
  sampleQuestion,
  sampleVerdict,
  times,
} from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { resultsView } from './views/ending.ts';
import { heldMoveView, joinedView, raidVerdictView, sumForm } from './views/private.ts';
import { raidView } from './views/raid.ts';

const ROUND = 8;
const CLASH = { dealt: 21, healed: 9, blocked: 12, taken: 28, drained: 28 };

function opened(boss: BossId, startsInSeconds = 0): Raid {
  return newRaid({ boss, startsInSeconds }, Random.fromSeed(1).state, NOW);
}

function midFight(boss: BossId): Raid {
  return { ...opened(boss), round: ROUND, bossHealth: 74, partyHealth: 46, previous: CLASH };
}

/** Members make different moves, and each has given a little less than the one before. */
function samplePlayer(sample: Sample, index: number): RaidPlayer {
  const move = RAID_MOVES[index % RAID_MOVES.length] ?? 'attack';
  const earlier = { ...NEW_RAIDER, attack: 100 - 5 * (index % 21), heal: 5, guard: 5, answered: 12, correct: 10 };
  const paid = { prize: 62, xp: index === 1 ? 31 : 62, newBadge: true };
  const acted = withAction(earlier, ROUND, { move, strength: STRENGTH.right });
  return { ...acted, ...paid, id: String(index), person: samplePerson(sample, index) };
}

export function sampleRaid(sample: Sample, raid: Raid = opened('golem'), members = sample.players): RaidGame {
  const players = times(Math.min(MAX_RAIDERS, members), (index) => samplePlayer(sample, index));
  return { ...GAME_ROW, kind: 'raid', starterId: GAME_ID, raid, players };
}

export const raidScreens: Screens = {
  countdown: (t, sample) => [
    ...BOSS_IDS.map((boss) => raidView(t, sampleRaid(sample, opened(boss, 30)))),
    raidView(
      t,
      sampleRaid(sample, { ...opened('golem', 60), scheduled: { roleId: '8'.repeat(20), countdownMs: 0 } }, 10),
    ),
    joinedView(t, NOW),
  ],

  board: (t, sample) =>
    [
      ...BOSS_IDS.flatMap((boss) =>
        [...new Set(BOSSES[boss].pattern.flat())].map((intent): Raid => ({ ...midFight(boss), intent })),
      ),
      { ...opened('hydra'), silences: 1 },
      { ...opened('hydra'), silences: 2, round: MAX_ROUNDS, partyHealth: 9 },
    ].map((raid) => raidView(t, sampleRaid(sample, raid))),

  sum: (t, sample) =>
    [NOW, null].map((closesAt) => {
      const sum = { question: sampleQuestion(sample), askedAt: NOW, step: 1, move: 'guard', round: 1 } as const;
      return sumForm(t, { kind: 'sum', raidId: GAME_ID, sum, closesAt });
    }),

  verdict: (t, sample) => [
    ...(['acted', 'held', 'over'] as const).flatMap((effect) =>
      [true, false].map((correct) => {
        const answer = { asked: STEP, question: sampleQuestion(sample), verdict: sampleVerdict(sample, correct) };
        const strength = correct ? STRENGTH.right : STRENGTH.wrong;
        return raidVerdictView(t, { kind: 'raid', ...answer, move: 'attack', strength, effect });
      }),
    ),
    ...RAID_MOVES.flatMap((move) => Object.values(STRENGTH).map((strength) => heldMoveView(t, { move, strength }))),
  ],

  report: (t, sample) =>
    [sample, { ...sample, name: sample.name.slice(0, 6) }].map((named) =>
      raidView(t, sampleRaid(named, { ...midFight('count'), intent: 'drain', phase: 'report', clash: CLASH })),
    ),

  ending: (t, sample) =>
    [
      ...RAID_ENDINGS.map((ending) => sampleRaid(sample, end(midFight('golem'), ending, CLASH))),
      sampleRaid(sample, end(midFight('hydra'), 'fallen', CLASH), 10),
      sampleRaid({ ...sample, name: sample.name.slice(0, 2) }, end(midFight('count'), 'fallen', CLASH), MAX_RAIDERS),
      sampleRaid(sample, end(opened('golem'), 'deserted'), 0),
      sampleRaid(sample, end(opened('golem', 30), 'cancelled')),
    ].map((game) => raidView(t, game)),

  results: (t, sample) => [resultsView(t, sampleRaid(sample, end(midFight('golem'), 'won')), SNOWFLAKE, 0)],

  refusal: (t, sample) => [refusalView(t, { refused: 'raidRunning', game: sampleRaid(sample) })],
};
