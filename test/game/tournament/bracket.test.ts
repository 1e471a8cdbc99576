import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Random } from '../../../src/game/random.ts';
import {
  drawBracket,
  firstRound,
  nextMatchOf,
  playersOf,
  roundsAfter,
  withMatch,
} from '../../../src/game/tournament/bracket.ts';
import { moveOn, READY_MS, timeToComeBack } from '../../../src/game/tournament/progress.ts';
import { championsPrize } from '../../../src/game/tournament/tournament.ts';
import { tournamentCodec } from '../../../src/store/tournament/codec.ts';

const SIZES = Array.from({ length: 14 }, (_, index) => index + 3);
const QUIET = { now: 0, ended: new Map(), gone: [] };

/** Plays a bracket out with every mishap that can befall it, and calls `check` after each move. */
function playOut(players, seed, check = (_before, _after, _news) => {}) {
  const random = Random.fromSeed(seed);
  const news = { now: 0, ended: new Map(), gone: [] };
  const duels = [];
  let bracket = moveOn(drawBracket(players), news);
  for (let step = 0; !bracket.matches.at(-1).result; step++) {
    // Each step ends a wait or a duel, or begins a duel, and a match has two of each at most.
    expect(step).toBeLessThan(4 * bracket.matches.length);
    const index = random.pick(
      [...bracket.matches.keys()].filter((at) => bracket.matches[at].deadline || bracket.matches[at].duelId),
    );
    const [match, pair] = [bracket.matches[index], playersOf(bracket, index)];
    if (random.chance(0.1)) news.gone.push(random.int(0, players - 1));
    if (match.duelId) {
      news.ended.set(match.duelId, random.pick([{ winner: pair[0] }, { winner: pair[1] }, 'draw', 'calledOff']));
    } else if (random.chance(0.7)) {
      duels.push(index);
      bracket = withMatch(bracket, index, { deadline: null, duelId: `duel ${duels.length}` });
    } else {
      bracket = withMatch(bracket, index, { ready: random.pick([[], [pair[0]], [pair[1]]]) });
      news.now = match.deadline;
    }
    const before = bracket;
    bracket = moveOn(bracket, news);
    check(before, bracket, news);
  }
  return { bracket, duels };
}

const forEveryBracket = (holds) =>
  fc.assert(fc.property(fc.constantFrom(...SIZES), fc.nat(), holds), { seed: 1, numRuns: 300 });

test.each(SIZES)('of %i players, each is placed once, and the byes go to the top seeds', (players) => {
  const bracket = drawBracket(players);
  const seeds = Array.from({ length: players }, (_, seed) => seed);
  expect(
    firstRound(bracket)
      .filter((seed) => seed !== null)
      .sort((a, b) => a - b),
  ).toEqual(seeds);
  const byes = moveOn(bracket, QUIET).matches.flatMap(({ result }) => result?.winner ?? []);
  expect(byes.sort((a, b) => a - b)).toEqual(seeds.slice(0, bracket.matches.length + 1 - players));
});

test('the best seeds meet last', () => {
  expect(firstRound(drawBracket(8))).toEqual([0, 7, 3, 4, 1, 6, 2, 5]);
  expect([0, 7, 8, 11, 12, 13, 14].map((index) => roundsAfter(drawBracket(16), index))).toEqual([3, 3, 2, 2, 1, 1, 0]);
});

test('every bracket ends, with at most one champion, who lost no match', () => {
  forEveryBracket((players, seed) => {
    const { bracket, duels } = playOut(players, seed);
    const lost = bracket.matches.flatMap(({ result }, index) =>
      playersOf(bracket, index).filter((player) => player !== result.winner),
    );
    const champion = bracket.matches.at(-1).result.winner;
    expect([...lost, champion ?? []].flat().sort((a, b) => a - b)).toEqual([...Array(players).keys()]);
    for (const index of duels) expect(duels.filter((other) => other === index).length).toBeLessThanOrEqual(2);
  });
});

test('a result is final, moving on twice changes nothing, nobody erased is called, and every state can be stored', () => {
  const blank = {
    mode: 'sums',
    countdownMs: 0,
    startsAt: 0,
    ending: null,
    page: 0,
    spentMessageId: null,
    pingRoleId: null,
    isFirstTitle: false,
  };
  forEveryBracket((players, seed) => {
    playOut(players, seed, (before, after, news) => {
      const decided = [...before.matches.keys()].filter((index) => before.matches[index].result);
      expect(decided.map((index) => after.matches[index])).toEqual(decided.map((index) => before.matches[index]));
      expect(moveOn(after, news)).toEqual(after);
      for (const player of news.gone) expect(after.matches[nextMatchOf(after, player)]?.deadline ?? null).toBeNull();
      expect(tournamentCodec.decode(tournamentCodec.encode({ ...blank, bracket: after })).bracket).toEqual(after);
    });
  });
});

test('a draw goes to the higher seed, and so does a match called off twice', () => {
  const fight = (bracket, duelId, end) =>
    moveOn(withMatch(bracket, 1, { deadline: null, duelId }), { ...QUIET, ended: new Map([[duelId, end]]) });
  const bracket = moveOn(drawBracket(4), QUIET);
  expect(fight(bracket, 'a', 'draw').matches[1].result).toEqual({ winner: 1, by: 'draw' });
  const replay = fight(bracket, 'a', 'calledOff');
  expect(replay.matches[1]).toMatchObject({ result: null, deadline: READY_MS });
  expect(fight(replay, 'b', 'calledOff').matches[1].result).toEqual({ winner: 1, by: 'calledOff' });
});

test('a wait is extended once, and only if under a minute of it is left', () => {
  expect(timeToComeBack(READY_MS, false, 0)).toEqual({ deadline: READY_MS, isExtended: false });
  expect(timeToComeBack(1000, false, 0)).toEqual({ deadline: 60_000, isExtended: true });
  expect(timeToComeBack(1000, true, 0)).toEqual({ deadline: 1000, isExtended: true });
});

test('the prize grows with the wins that paid, and tapers to nothing within a day', () => {
  expect([0, 1, 4].map((wins) => championsPrize(wins, 0))).toEqual([0, 25, 100]);
  expect([1, 2, 3].map((titles) => championsPrize(4, titles))).toEqual([50, 25, 0]);
});
