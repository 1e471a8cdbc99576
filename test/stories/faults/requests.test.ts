import { describe, expect, test } from '@jest/globals';
import { textOf } from '../../../src/standin/index.ts';
import { startSolo } from '../../support/duels.ts';
import { solve } from '../../support/solve.ts';
import {
  ALWAYS,
  expectFullRound,
  expectFullTurn,
  NO_RESULT,
  on,
  openArena,
  STRANDED,
  stepOf,
  waitUntil,
} from './setup.ts';

const EDITS = on('tokenEdit', 'channelEdit');

describe('a rate limit', () => {
  test('that is short only delays a move and a round', async () => {
    const arena = await openArena();
    const duel = await arena.duel();
    arena.discord.faults.rateLimit({ times: 2 });
    expect(textOf(await duel.play('Attack'))).toContain('90/100');

    await arena.quiz();
    arena.discord.faults.rateLimit({ global: true, when: on('channelPost') });
    await arena.wait(25);
    expect(arena.openRounds().map(stepOf)).toEqual([2]);
    expect(arena.failedRequests()).toBe(3);
  });

  test('that is long is not slept through: the board goes by another route', async () => {
    const arena = await openArena();
    const duel = await arena.duel();
    arena.discord.faults.rateLimit({ retryAfterMs: 600_000, times: ALWAYS, when: on('callback') });
    void arena.kratos.raw.press(duel.board(), 'Attack');

    await arena.discord.waitFor(() => stepOf(duel.board()) === 2);
    await expectFullTurn(arena, 2);
  });

  test('that lasts for minutes is waited out, with few requests', async () => {
    const arena = await openArena();
    await arena.quiz();
    arena.discord.faults.rateLimit({ retryAfterMs: 600_000, shared: true, times: ALWAYS, when: on('channelPost') });
    await arena.waitMinutes(5);
    expect(arena.failedRequests()).toBeLessThanOrEqual(5);
    arena.discord.faults.clear();

    await waitUntil(arena, 60, () => arena.openRounds().length > 0);
    await expectFullRound(arena, 2);
  });

  test('that is renewed again and again is no failure either', async () => {
    const arena = await openArena();
    const { discord, clock } = arena;
    const duel = await arena.duel();
    await arena.wait(59);
    discord.faults.rateLimit({ retryAfterMs: 1, times: ALWAYS, when: EDITS });
    while (arena.logs.filter((line) => line.includes('A game waits for Discord')).length < 5) {
      const failed = arena.failedRequests();
      clock.advance(4000);
      await discord.waitFor(() => arena.failedRequests() > failed + 1, 300).catch(() => undefined);
    }
    discord.faults.clear();

    await waitUntil(arena, 15, () => stepOf(duel.board()) === 2);
    await expectFullTurn(arena, 2);
  });
});

describe('server errors', () => {
  test('on a callback send the move through the channel', async () => {
    const arena = await openArena();
    const duel = await arena.duel();
    arena.discord.faults.serverError({ times: ALWAYS, when: on('callback') });
    void arena.kratos.raw.press(duel.board(), 'Attack');

    await arena.discord.waitFor(() => stepOf(duel.board()) === 2);
    expect(duel.text()).toContain('90/100');
  });

  test('hold the clock of a turn that is not on show', async () => {
    const arena = await openArena();
    const duel = await arena.duel();
    await arena.wait(59);
    arena.discord.faults.serverError({ status: 502, times: ALWAYS });
    await arena.wait(40);
    arena.discord.faults.clear();

    await waitUntil(arena, 15, () => stepOf(duel.board()) === 2);
    await expectFullTurn(arena, 2);
  });

  test.each(['a stale click', '/duel'])('give a full turn when %s brings the board back first', async (how) => {
    const arena = await openArena();
    const duel = await arena.duel();
    await arena.wait(59);
    arena.discord.faults.serverError({ times: ALWAYS });
    await arena.wait(40);
    arena.discord.faults.clear();
    await (how === '/duel' ? arena.kratos.command('duel') : arena.kratos.press(duel.board(), 'Attack'));

    await expectFullTurn(arena, 2);
  });

  test('hold the clock of a round that is not on show', async () => {
    const arena = await openArena();
    await arena.quiz();
    arena.discord.faults.serverError({ times: ALWAYS, when: on('channelPost') });
    await arena.wait(60);
    arena.discord.faults.clear();

    await waitUntil(arena, 15, () => arena.openRounds().length > 0);
    await expectFullRound(arena, 2);
  });

  test('that keep a sum from opening give it its time again', async () => {
    const arena = await openArena();
    const duel = await startSolo(arena, arena.kratos, 'duel', { mode: 'sums' });
    arena.discord.faults.serverError({ times: ALWAYS });
    void arena.kratos.raw.press(duel.board(), 'Strike');
    await arena.discord.waitFor(arena.failedRequests);
    await arena.wait(40);
    arena.discord.faults.clear();
    await arena.wait(15);

    expect(await arena.rows('Answer')).toEqual([]);
  });

  test('that last a minute pause a duel and end a quiz, and both say so once Discord is back', async () => {
    const arena = await openArena();
    const duel = await arena.duel();
    await arena.quiz();
    arena.discord.faults.serverError({ times: ALWAYS });
    await arena.waitMinutes(5);
    expect(arena.failedRequests()).toBeLessThanOrEqual(2 * 4 * 12);
    arena.discord.faults.clear();
    await arena.wait(60);

    expect(arena.lastText()).toContain(NO_RESULT);
    expect(duel.text()).toContain(STRANDED);
    await arena.kratos.press(duel.board(), 'Resume');
    await expectFullTurn(arena, 1);
  });

  test('that never end have a duel and a quiz given up in the end', async () => {
    const arena = await openArena();
    const duel = await arena.duel();
    await arena.quiz();
    arena.discord.faults.serverError({ times: ALWAYS });
    await arena.waitMinutes(45);

    await arena.expectCalledOff();
    await arena.kratos.press(duel.board(), 'Attack');
    expect(duel.text()).toContain(NO_RESULT);
  });
});

// discord.js repeats a request three times by itself, so the bot hears of a loss only at the fourth.
describe('a reply lost after it took effect', () => {
  test.each([1, 4])('%d times plays a move once', async (times) => {
    const arena = await openArena();
    const duel = await arena.duel();
    const { edits } = duel.board();
    arena.discord.faults.loseReply({ times });
    await duel.play('Attack');

    expect(duel.board().edits).toBe(edits + 1);
    expect(duel.text()).toContain('90/100');
  });

  test.each([1, 4])('%d times posts a new board or quiz once, and its timers find it', async (times) => {
    const arena = await openArena();
    await arena.duel();
    arena.discord.faults.loseReply({ times, when: on('callback') });
    await arena.kratos.command('attack');
    arena.discord.faults.loseReply({ times, when: on('callback') });
    await arena.quiz({ rounds: 1 });

    expect(arena.openRounds()).toHaveLength(1);
    await expectFullTurn(arena, 2);
    expect(arena.openRounds()).toEqual([]);
  });

  test.each([1, 6])('%d times posts a round once', async (times) => {
    const arena = await openArena();
    await arena.quiz();
    arena.discord.faults.loseReply({ times, when: on('channelPost') });
    await arena.wait(30);

    expect(arena.place.messagesFor()).toHaveLength(2);
    expect(textOf(await arena.atreus.answer(arena.last(), solve(arena.last())))).toContain('Well Done!');
  });

  test('makes an edit again, and the game goes on', async () => {
    const arena = await openArena();
    const duel = await arena.duel();
    await arena.wait(59);
    arena.discord.faults.loseReply({ times: 4, when: EDITS });
    await arena.wait(59);

    expect(arena.boards().map(stepOf)).toEqual([2]);
    expect(textOf(await duel.play('Attack'))).toContain('90/100');
  });

  test.each([1, 4])('%d times counts an answer once', async (times) => {
    const arena = await openArena();
    const round = await arena.quiz();
    const form = await arena.atreus.press(round, 'Answer');
    arena.discord.faults.loseReply({ times });

    expect(textOf(await arena.atreus.submit(form, solve(round)))).toContain('Well Done!');
    expect(await arena.rows('Answer')).toHaveLength(1);
  });
});

test('with its token expired, a game goes on through the channel', async () => {
  const arena = await openArena();
  await arena.duel();
  await arena.quiz();
  arena.discord.faults.expireTokens();

  await expectFullTurn(arena, 1);
  expect(arena.discord.requests.filter(({ status }) => status === 401)).toHaveLength(2);
  expect(arena.openRounds()).toEqual([]);
});

test('a 401 or 403 that is not Discord’s verdict on the game does not end it', async () => {
  const arena = await openArena();
  await arena.duel();
  arena.discord.faults.serverError({ status: 403, times: 2, when: on('channelPost', 'channelEdit', 'tokenEdit') });
  await arena.wait(40);

  expect(arena.boards()).toHaveLength(1);
});
