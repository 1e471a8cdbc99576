import { existsSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { MAX_HEALTH, MAX_MANA } from '../src/game/character/character.ts';
import { RECOVERY, xpForNextLevel } from '../src/game/character/progression.ts';
import { bonusFor } from '../src/game/daily/streak.ts';
import { STRANDED_MS } from '../src/game/duel/clock.ts';
import { POWER_SCALE, TURN_LIMIT } from '../src/game/duel/moves.ts';
import { rewardFor } from '../src/game/duel/rewards.ts';
import { CHALLENGE_MS, GRACE_MS, SUM_MS, TURN_SECONDS } from '../src/game/duel/state.ts';
import { PLAIN, xpForRightAnswer } from '../src/game/practice/manner.ts';
import { DAILY_CAP } from '../src/game/practice/weekly-points.ts';
import { DAILY_QUIZ_POINTS } from '../src/game/quiz/points.ts';
import { LAST_CALL_MS, QUIZ_SECONDS, REVEAL_MS } from '../src/game/quiz/quiz.ts';
import { TEAM_COUNTDOWN_SECONDS } from '../src/game/quiz/teams.ts';
import { ROUND_MS } from '../src/game/raid/raid.ts';
import { prizeFor } from '../src/game/raid/rewards.ts';
import { GRACE_MS as SPRINT_GRACE_MS, SPRINT_MS } from '../src/game/sprint/sprint.ts';
import { MINUTE, SECOND } from '../src/game/time.ts';
import { READY_MS } from '../src/game/tournament/progress.ts';
import { championsPrize } from '../src/game/tournament/tournament.ts';
import { MIN_TOWER_HEALTH } from '../src/game/tower/floors.ts';
import { FORGOTTEN_AFTER_MS } from '../src/services/questions/claimant.ts';
import { LATE_INTO_NEXT_ROUND_MS } from '../src/services/quiz/claimant.ts';
import { SAME_GATHERING_MS } from '../src/services/quiz/running.ts';
import { pageOf } from './support/manual.ts';

const seconds = (ms) => `${ms / SECOND} seconds`;
const minutes = (ms) => `${ms / MINUTE} minutes`;
const sum = (level, topic = 'mixed') => xpForRightAnswer({ topic, level }, PLAIN);

/** What seat 0 earns from a duel that is played out. */
const duel = (against, winner = 0) =>
  rewardFor({ mode: 'tactics' }, { winner, reason: 'knockout' }, 0, { earlierDuelsToday: 0, ...against }).xp;
const person = (winner) => duel({ kind: 'person', paidDuelsOfPair: 0 }, winner);
const computer = (difficulty, earlierDuelsToday = 0) => duel({ kind: 'computer', difficulty, earlierDuelsToday });
const tower = (floor) => duel({ kind: 'tower', floor });
const raid = (correct) => prizeFor('won', { answered: 1, correct });

const FIGURES = {
  'playing.md': [
    `with ${MAX_HEALTH} health and ${MAX_MANA} mana`,
    `Each level costs ${xpForNextLevel(7) / 7} XP times the level`,
    `${sum(1)} to ${sum(12)} from \`easy\` to \`expert\`, and ${sum(13)} to ${sum(15)} at \`master\``,
    `${sum(1, 'tables')} to ${sum(15, 'tables')}, at any difficulty`,
    `${bonusFor(1)} to ${bonusFor(1000)}, by your day streak`,
    `${person(0)} for a win, ${person(null)} for a draw, ${person(1)} for a loss`,
    `${computer('easy')} at \`easy\`, ${computer('normal')} at \`normal\`, ${computer('hard')} at \`hard\``,
    `${tower(0)}, plus ${tower(1) - tower(0)} times the floor`,
    `of the Spire | ${duel({ kind: 'spire' })} |`,
    `A challenge waits ${minutes(CHALLENGE_MS)}`,
    `pauses for ${minutes(STRANDED_MS)}`,
    `waits up to ${minutes(GRACE_MS)} for the other`,
    `you have ${seconds(SUM_MS)} to answer`,
    `${Math.round((POWER_SCALE.fast - 1) * 100)}% stronger`,
    `after ${TURN_LIMIT} turns`,
    `a turn lasts ${TURN_SECONDS.usual} seconds`,
    `You need ${MIN_TOWER_HEALTH} health`,
    `A minute of rest | ${RECOVERY.health} health and ${RECOVERY.mana} mana`,
  ],
  'sums.md': [
    `questions of ${QUIZ_SECONDS.usual} seconds each`,
    `shows for ${seconds(REVEAL_MS)} its answer`,
    `${seconds(LAST_CALL_MS)} after the last of them answers`,
    `ended there in the last ${minutes(SAME_GATHERING_MS)}`,
    `up to ${DAILY_QUIZ_POINTS} a day`,
    `practice or homework over ${minutes(FORGOTTEN_AFTER_MS)} ago`,
    `a duel's sum in the last ${seconds(SUM_MS)}`,
    `up to ${seconds(LATE_INTO_NEXT_ROUND_MS)} into the next`,
    `${seconds(SPRINT_MS)} of forms`,
    `up to ${seconds(SPRINT_GRACE_MS)} after the end`,
    `fewer than ${DAILY_CAP} points from that day`,
  ],
  'together.md': [
    `You have ${seconds(ROUND_MS)} to pick a move`,
    `a prize of ${raid(0)} XP, and ${raid(1) - raid(0)} more for each right answer`,
    `a ${TEAM_COUNTDOWN_SECONDS}-second countdown`,
    `ready after ${minutes(READY_MS)}`,
    `${championsPrize(1, 0)} XP for each win that paid`,
  ],
};

describe('the manual', () => {
  test.each(Object.entries(FIGURES))('%s has the XP and times of the code', (page, phrases) => {
    const text = pageOf(page).replaceAll('\n', ' ');
    expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
  });

  test('says when the computer pays less', () => {
    const shares = [2, 3, 9, 10].map((earlier) => computer('hard', earlier) / computer('hard'));
    expect(shares.map((share) => (share === 1 ? 'full' : share === 0.1 ? 'tenth' : 'less'))).toEqual([
      'full',
      'less',
      'less',
      'tenth',
    ]);
    expect(pageOf('playing.md')).toMatch(/first three fights of a day.*a\stenth from the eleventh/s);
  });

  const pages = readdirSync(new URL('../docs', import.meta.url)).filter((name) => name.endsWith('.md'));

  test('has each of its pages in the README', () => {
    expect(pages.filter((page) => !pageOf('../README.md').includes(`(docs/${page})`))).toEqual([]);
  });

  test.each(['../README.md', ...pages])('%s links only to files and headings that exist', (page) => {
    const anchorsOf = (target) =>
      [...pageOf(target).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const links = [...pageOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? posix.join(posix.dirname(page), file) : page;
      const exists = existsSync(new URL(`../docs/${target}`, import.meta.url));
      return !exists || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
