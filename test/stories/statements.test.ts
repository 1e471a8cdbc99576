import { describe, expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { openSchool } from '../support/homework.ts';
import { openWithMembers } from '../support/play.ts';
import { solve } from '../support/solve.ts';
import { watchStatements } from '../support/statements.ts';
import { answersOf, characterOf, execute, plantCharacter, rowsOf } from '../support/stored.ts';

/** Each gets ready to answer, and returns what sends the answer. */
const WAYS = {
  'a form': async (player, shown, button = 'Answer') => {
    const form = await player.press(shown, button);
    return (miss = 0) => player.submit(form, solve(form) + miss);
  },
  '/answer': async (player, shown, button = 'Answer') => {
    const form = await player.press(shown, button);
    return (miss = 0) => player.command('answer', { value: `${solve(form) + miss}` });
  },
};

/** A process reads a server's calendar and rewards once. */
async function warmUp(player) {
  const card = await player.command('practice');
  await player.press(await player.answer(card, solve(card)), 'Stop');
}

describe.each(Object.entries(WAYS))('the statements of an answer by %s', (_way, prepare) => {
  test('in practice are at most 6: right, wrong, or a miss come back, and for a wounded member', async () => {
    const { server, kratos } = await openWithMembers();
    await warmUp(kratos);
    await plantCharacter(server, kratos, { health: 1 });
    let card = await kratos.command('practice');
    const counts = [];
    for (const miss of [0, 1, 0, 0, 0, 0, 0, 0, 0]) {
      const send = await prepare(kratos, card);
      const { statements, result } = await watchStatements(() => send(miss));
      counts.push(statements.length);
      card = result;
    }
    expect(Math.max(...counts)).toBe(6);
    const answers = await answersOf(server, kratos);
    expect([answers.length, answers.filter(({ repeated }) => repeated).length]).toEqual([10, 1]);
    expect(await rowsOf(server, 'Miss')).toEqual([]);
  });

  test('in a quiz are at most 6, and one more for the answer that brings the round’s close forward', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await warmUp(kratos);
    await kratos.command('quiz', { rounds: 2, seconds: 10 });
    const counts = [];
    for (const _round of [1, 2]) {
      for (const send of [await prepare(kratos, server.last()), await prepare(atreus, server.last())]) {
        const { statements, result } = await watchStatements(send);
        expect(textOf(result)).toContain('Well Done!');
        counts.push(statements.length);
      }
      await server.wait(14);
    }
    expect(Math.max(...counts.slice(0, -1))).toBe(6);
    expect(counts.at(-1)).toBe(7);
  });

  test.each([
    ['the daily', 7, 'Answer', (player) => player.command('daily')],
    ['homework', 8, 'Answer', async (player, set) => player.press(await set(), 'Start')],
    ['a raid', 10, 'Attack', (player) => player.command('raid', { starts_in: 0 })],
  ])('in %s are at most %i', async (_game, most, button, open) => {
    const { server, set, pupil } = await openSchool();
    const kratos = pupil('Kratos');
    await warmUp(kratos);
    const { statements } = await watchStatements(await prepare(kratos, await open(kratos, set), button));
    expect(statements.length).toBeLessThanOrEqual(most);
    expect(await characterOf(server, kratos)).toMatchObject({ score: 2 });
  });
});

test('a member with more misses than one read holds still has the longest due come back, and go', async () => {
  const { server, kratos } = await openWithMembers();
  let card = await kratos.command('practice');
  const missed = solve(card);
  card = await kratos.answer(card, missed + 1);
  const copies = Array.from(
    { length: 60 },
    (_, copy) => `SELECT "characterId", '!${copy}', "topic", "question", 1, 999 FROM "Miss"`,
  );
  await execute(server, `INSERT INTO "Miss" ${copies.join(' UNION ALL ')}`);
  for (let count = 0; count < 7; count++) card = await kratos.answer(card, solve(card));
  expect((await answersOf(server, kratos)).filter(({ repeated }) => repeated)).toMatchObject([{ given: `${missed}` }]);
  expect(await rowsOf(server, 'Miss')).toHaveLength(60);
});

test('a move is 2 statements', async () => {
  const { kratos, atreus } = await openWithMembers();
  const board = await atreus.press(await kratos.command('duel', { opponent: atreus.raw }), 'Accept');
  const mover = textOf(board).includes(kratos.id) ? kratos : atreus;
  const { statements, result } = await watchStatements(() => mover.press(board, 'Strike'));
  expect([result.kind, statements.length]).toEqual(['update', 2]);
});

test('an idle bot sends under a statement a second, BEGIN and COMMIT included, and keeps its deadlines', async () => {
  const { server, kratos, atreus, freya } = await openWithMembers();
  await freya.command('duel', { difficulty: 'easy' });
  const challenge = await kratos.command('duel', { opponent: atreus.raw });
  const [{ dueAt }] = (await rowsOf(server, 'Duel')).filter(({ status }) => status === 'challenge');
  const seconds = (Date.parse(`${dueAt.slice(0, 19)}Z`) - server.clock.now()) / 1000;
  await server.wait(1);

  const { statements, framing } = await watchStatements(() => server.wait(seconds - 2));
  expect(statements.length).toBeGreaterThan(0);
  expect(statements.length + framing).toBeLessThan(seconds - 2);
  const waiting = textOf(challenge.message);
  await server.wait(1);
  expect(textOf(server.last())).not.toBe(waiting);
});
