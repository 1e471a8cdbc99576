import { afterEach, expect, test } from '@jest/globals';
import { resultsView } from '../../src/discord/features/quiz/views/results.ts';
import { NEW_TALLY } from '../../src/game/quiz/standings.ts';
import { DEFAULT_TRANSLATOR } from '../../src/locales/languages.ts';
import { secureSeed } from '../../src/services/context.ts';
import { wakeGame } from '../../src/services/games.ts';
import { eraseCharacter } from '../../src/services/privacy/erasure.ts';
import { answerAnything } from '../../src/services/questions/answer-anything.ts';
import { answerRoundControl } from '../../src/services/quiz/answering.ts';
import { startQuiz } from '../../src/services/quiz/opening.ts';
import { showResults } from '../../src/services/quiz/results.ts';
import { closeRound, stopQuiz } from '../../src/services/quiz/running.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import { createTestDatabase } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { watchStatements } from '../support/statements.ts';
import { storeAt } from '../support/store.ts';

const PLAYERS = 1000;
const upTo = (length) => Array.from({ length }, (_, index) => index);

let close: () => Promise<void>;
afterEach(() => close());

/** A one-round quiz in its reveal. */
async function crowdedQuiz() {
  const database = await createTestDatabase();
  const store = await storeAt(parseDatabaseUrl(database.url));
  close = () => store.close().then(() => database.drop());
  const clock = new ManualClock();
  const context = { store, clock, newSeed: secureSeed };
  const actor = (member) => {
    return {
      guildId: '1',
      channelId: '1',
      userId: `${member}`,
      displayName: `P${member}`,
      locale: 'en',
      at: clock.now(),
    };
  };
  const game = await startQuiz(context, actor(PLAYERS), { rounds: 1 });
  await store.run(async ({ tables }) => {
    const starter = await tables.character.findFirst();
    const right = { ...NEW_TALLY, quizId: game.id, score: 1, answered: 1, lastRound: 1, lastCorrect: true };
    const ids = upTo(PLAYERS).map(String);
    await tables.character.createMany({ data: ids.map((id) => ({ ...starter, id, userId: id })) });
    await tables.quizPlayer.createMany({
      data: ids.map((id) => ({ ...right, id, characterId: id, totalMs: id * 100 })),
    });
  });
  const wakeAfter = (ms) => {
    clock.advance(ms);
    return wakeGame(context, game);
  };
  await wakeAfter(20_000);
  return { context, actor, game, wakeAfter };
}

test('no press that changes nothing reads the standings of a thousand players, and paying them takes few statements', async () => {
  const { context, actor, game, wakeAfter } = await crowdedQuiz();
  const round = { gameId: game.id, step: 1 };
  for (const [refused, late] of [
    ['roundClosed', () => answerRoundControl(context, actor(1), round, '1')],
    ['roundClosed', () => answerAnything(context, actor(PLAYERS + 1), '1')],
    ['roundClosed', () => closeRound(context, actor(1), round)],
    ['quizRunning', () => startQuiz(context, actor(1), {})],
  ]) {
    const { rows, result } = await watchStatements(late);
    expect(result).toMatchObject({ refused });
    expect(rows).toBeLessThan(12);
  }

  // Prisma splits a long list into several statements for SQLite.
  expect((await watchStatements(() => wakeAfter(4000))).statements.length).toBeLessThan(25);
  const paid = await context.store.run((unit) => unit.tables.weekScore.count({ where: { quizScore: 1 } }));
  expect(paid).toBe(PLAYERS);
  expect((await watchStatements(() => stopQuiz(context, { ...actor(1), moderator: true }, game.id))).rows).toBeLessThan(
    12,
  );
}, 30_000);

test('500 presses of Results share one read and one file, until a player is erased', async () => {
  const { context, actor, game, wakeAfter } = await crowdedQuiz();
  await wakeAfter(4000);
  const press = (member) => showResults({ ...context, store: context.store.forServer('1') }, actor(member), game.id);
  const { rows, result } = await watchStatements(() => Promise.all(upTo(500).map(press)));
  // Each player is a row of the quiz and a character.
  expect(rows).toBeLessThanOrEqual(2 * PLAYERS + 2 * 500);
  const fileIn = (shown) => resultsView(DEFAULT_TRANSLATOR, shown, '0', 0).parts.find((part) => part?.data).data;
  expect(new Set(result.map(fileIn)).size).toBe(1);
  expect(fileIn(result[0]).toString().trim().split('\n')).toHaveLength(PLAYERS + 1);

  await eraseCharacter(context, actor(1), result[0].standings[0].person.characterId);
  expect(fileIn(await press(1)).toString()).toContain('1,Former player,');
}, 30_000);
