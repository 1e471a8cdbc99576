import { describe, expect, test } from '@jest/globals';
import { fileOf, textOf } from '../../src/standin/index.ts';
import { labelsOf, openWithMembers, secondsLeft } from '../support/play.ts';
import { advisedOn, healthsOn } from '../support/raid-board.ts';
import { act, isBoard, nextBoard, plantBossOnItsKnees } from '../support/raids.ts';
import { questionOn, solve } from '../support/solve.ts';
import { answersOf, characterOf, expectRefused, plantCharacter, plantState, rowsOf } from '../support/stored.ts';

const NOW = { starts_in: 0 };

test('a party gathers, heeds the warnings and wins, and the end names and pays each member', async () => {
  const { server, kratos, atreus, freya } = await openWithMembers();
  const countdown = await kratos.command('raid');
  expect(secondsLeft(countdown, server.clock.now())).toBe(30);
  expect(fileOf(countdown, '.webp')).toBeDefined();
  expect((await atreus.press(countdown, 'Join')).isPrivate).toBe(true);
  expect(textOf(server.last())).toContain('In the party: Kratos, Atreus');

  let board = await nextBoard(server);
  let rounds = 0;
  for (; isBoard(board); board = await nextBoard(server)) {
    rounds += 1;
    for (const player of [kratos, atreus]) await act(player, board, advisedOn(board));
    if (rounds === 2) expect(textOf(await act(freya, board, 'Heal', false))).toContain('at half strength');
  }

  expect(textOf(board)).toMatch(/is beaten!/);
  expect(textOf(board)).toContain(`**Kratos** · +${2 + 6 * rounds} XP`);
  expect(textOf(board)).toContain('**Freya** · +2 XP\n-# 💚 5 · 0 of 1 right');
  expect(textOf(board)).toMatch(/New badge for Kratos and Atreus: .*Boss Slayer/);
  expect(await characterOf(server, freya)).toMatchObject({ xp: 2, answered: 1 });
  expect((await characterOf(server, atreus)).badges).toContain('raidWon');
  const log = server.channel.messagesFor().slice(0, -1);
  expect(log.map(labelsOf)).toEqual(Array(rounds - 1).fill([]));
  expect(textOf(log[1])).toMatch(/Round 2.*-# Freya/s);

  const again = await freya.press(board, 'Again');
  expect(textOf(board)).not.toContain(/## \S+ (.+)/.exec(textOf(again))[1]);
});

test('a board says what the round before did, a defeat is posted below the chat, and Again is a rematch', async () => {
  const { server, kratos } = await openWithMembers();
  const first = await kratos.command('raid', NOW);
  expect(textOf(first)).toContain('Anyone can play');
  await act(kratos, first);
  const second = await nextBoard(server);
  const [before, after] = [healthsOn(first), healthsOn(second)];
  expect(textOf(second)).toContain(`Round 1: boss −${before.boss - after.boss}, party −${before.party - after.party}`);
  expect(textOf(second)).not.toContain('Anyone can play');

  await plantState(server, 'Raid', (raid) => Object.assign(raid, { partyHealth: 1, intent: 'crush' }));
  await act(kratos, second);
  await kratos.command('stats');
  await server.wait(3);
  const ending = server.last();
  expect(textOf(ending)).toMatch(/wins this time.*Round 2.*The party took/s);
  expect(server.channel.messagesFor().filter(isBoard)).toEqual([]);
  expect(textOf(ending)).toContain(/## \S+ (.+)/.exec(textOf(await kratos.press(ending, 'Again')))[1]);
});

test('a result that Discord never took is posted after a restart, in place of the last board', async () => {
  const { server, kratos } = await openWithMembers({ expectTrouble: true });
  const board = await kratos.command('raid', NOW);
  await plantBossOnItsKnees(server);
  await act(kratos, board);
  server.discord.faults.serverError({ times: Infinity });
  await server.wait(15);
  server.discord.faults.clear();
  await server.restart({ downForSeconds: 60 });
  expect(server.channel.messagesFor().map(textOf)).toEqual([expect.stringMatching(/is beaten.*\+8 XP/s)]);
});

test('a raid keeps its starter’s language after the first message', async () => {
  const { server, kratos } = await openWithMembers();
  await server.member('Sif', { locale: 'de' }).command('raid');
  await server.wait(30);
  expect(textOf(server.last())).toContain('Runde 1 von 12');
  expect(textOf(await act(kratos, server.last(), 'Angriff'))).toContain('full strength');
});

test('each member’s sum is in the raid’s topic, at their own level', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  let practice = await kratos.command('practice', { topic: 'addition' });
  for (let count = 0; count < 12; count++) practice = await kratos.answer(practice, solve(practice));
  const board = await kratos.command('raid', { ...NOW, topic: 'addition' });
  for (const player of [kratos, atreus]) await act(player, board);

  const [strong, weak] = [(await answersOf(server, kratos)).at(-1), (await answersOf(server, atreus)).at(-1)];
  expect([strong, weak]).toMatchObject(Array(2).fill({ source: 'raid', question: { topic: 'addition' } }));
  expect(strong.question.level).toBeGreaterThan(weak.question.level + 3);
});

describe('the countdown', () => {
  test('Start is the starter’s, and a double click starts one round', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    const countdown = await kratos.command('raid', { starts_in: 600 });
    await expectRefused(server, () => atreus.press(countdown, 'Start'), /whoever started/);
    await Promise.all([kratos.press(countdown, 'Start'), kratos.press(countdown, 'Start')]);
    expect(server.channel.messagesFor().map(textOf)).toEqual([expect.stringContaining('Round 1 of 12')]);
  });

  test('a channel holds one quiz or raid, until it is stopped', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    const countdown = await kratos.command('raid');
    for (const game of ['raid', 'quiz']) await expectRefused(server, () => atreus.command(game), /already has a raid/);
    await expectRefused(server, () => atreus.press(countdown, 'Stop'), /Manage Messages/);
    expect(textOf(await kratos.press(countdown, 'Stop'))).toContain('called off');
    await expectRefused(server, () => atreus.press(countdown, 'Join'), /is over/);

    await atreus.command('quiz');
    await expectRefused(server, () => kratos.command('raid'), /already has a quiz/);
  });
});

describe('one action a round', () => {
  test('another move or a later round opens the same sum, and the last move picked counts', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    const first = await kratos.command('raid', NOW);
    const sum = questionOn(await kratos.press(first, 'Attack'));
    expect(questionOn(await kratos.press(first, 'Guard'))).toBe(sum);
    await act(atreus, first);
    const second = await nextBoard(server);

    await expectRefused(server, () => kratos.press(first, 'Attack'), /round has closed/);
    const form = await kratos.press(second, 'Heal');
    expect(questionOn(form)).toBe(sum);
    expect(textOf(await kratos.submit(form, solve(form)))).toContain('You heal at **full strength**');
    await expectRefused(server, () => kratos.press(second, 'Attack'), /already made your move/);
  });

  test('a wrong answer is shown under the solution, also with no known slip', async () => {
    const { kratos } = await openWithMembers();
    const form = await kratos.press(await kratos.command('raid', NOW), 'Attack');
    expect(textOf(await kratos.submit(form, 4040))).toMatch(new RegExp(`\\*\\*${solve(form)}\\*\\*.*4040`, 's'));
  });

  test('a form sent twice counts once, and what cannot be read counts for nothing', async () => {
    const { server, kratos } = await openWithMembers();
    const form = await kratos.press(await kratos.command('raid', NOW), 'Attack');
    const retry = await expectRefused(server, () => kratos.submit(form, 'no idea'), /did not cost you/);
    const reopened = await kratos.press(retry, 'Answer');
    expect(questionOn(reopened)).toBe(questionOn(form));
    await Promise.all([kratos.submit(form, solve(form)), kratos.submit(reopened, solve(form))]);
    expect(await rowsOf(server, 'RaidPlayer')).toMatchObject([{ attack: 10, answered: 1 }]);
    expect(await answersOf(server, kratos)).toHaveLength(1);
  });

  test('/answer takes the open sum, and a second one spends no try in practice', async () => {
    const { server, kratos } = await openWithMembers();
    await kratos.command('practice');
    await server.wait(1);
    const form = await kratos.press(await kratos.command('raid', NOW), 'Guard');
    const value = String(solve(form) + 1);
    const verdict = await kratos.command('answer', { value });
    expect(textOf(verdict)).toContain('You still guard, at half strength');
    expect(textOf(verdict)).toContain(`**${solve(form)}**`);
    await expectRefused(server, () => kratos.command('answer', { value }), /already answered that sum/);
  });
});

describe('the clock', () => {
  test('a lone player’s rounds close as soon as they have acted, after the first, with time to read a miss', async () => {
    const { server, kratos } = await openWithMembers();
    await act(kratos, await kratos.command('raid', NOW));
    await server.wait(14);
    expect(isBoard(server.last())).toBe(true);
    await server.wait(4);
    await act(kratos, server.last(), 'Guard');
    await server.wait(5);
    expect(textOf(server.last())).toContain('Round 3 of 12');
    await act(kratos, server.last(), 'Heal', false);
    await server.wait(6);
    expect(isBoard(server.last())).toBe(true);
    await server.wait(1);
    expect(isBoard(server.last())).toBe(false);
  });

  test('a round waits for whoever picks a move, also during its last call', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await act(kratos, await kratos.command('raid', NOW));
    const board = await nextBoard(server);
    await act(kratos, board, 'Guard');
    await server.wait(1);
    const form = await atreus.press(board, 'Guard');
    await server.wait(23);
    expect(textOf(await atreus.submit(form, solve(form)))).toContain('full strength');
  });

  test('an answer that misses its round is kept, and the next move needs no sum', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    const first = await kratos.command('raid', NOW);
    const form = await atreus.press(first, 'Attack');
    await act(kratos, first);
    const second = await nextBoard(server);

    expect(textOf(await atreus.submit(form, solve(form)))).toMatch(/Well Done.*your answer is kept/s);
    expect(textOf(await atreus.press(second, 'Guard'))).toContain('You guard at **full strength**');
    await expectRefused(server, () => atreus.press(second, 'Guard'), /already made your move/);
    expect((await rowsOf(server, 'RaidPlayer')).find(({ seat }) => seat === 1)).toMatchObject({ attack: 0, guard: 10 });
    expect((await atreus.press(await nextBoard(server), 'Attack')).form).toBeDefined();
  });

  test('the boss waits for a lone player who takes a minute', async () => {
    const { server, kratos } = await openWithMembers();
    const board = await kratos.command('raid', NOW);
    const form = await kratos.press(board, 'Attack');
    await server.wait(60);
    expect(healthsOn(server.last())).toEqual(healthsOn(board));
    expect(textOf(await kratos.submit(form, solve(form)))).toContain('You attack at **full strength**');
    expect(healthsOn(await nextBoard(server)).boss).toBeLessThan(healthsOn(board).boss);
  });

  test('when everyone leaves it ends and frees the channel, and a sum left open is still marked', async () => {
    const { server, kratos } = await openWithMembers();
    await act(kratos, await kratos.command('raid', NOW));
    const form = await kratos.press(await nextBoard(server), 'Guard');
    await server.wait(75);
    expect(textOf(server.last())).toMatch(/tired of waiting.*\*\*Kratos\*\* · \+2 XP/s);
    expect(textOf(await kratos.submit(form, solve(form)))).toContain('The raid was over by then');
    await expectRefused(server, () => kratos.submit(form, solve(form)), /already answered/);
    expect(labelsOf(await kratos.command('quiz'))).toContain('Answer');
  });

  test('a restart gives the round its whole time again, and keeps moves and open sums', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    const board = await kratos.command('raid', NOW);
    await act(kratos, board);
    const form = await atreus.press(board, 'Attack');
    await server.wait(20);
    await server.restart({ downForSeconds: 3600 });
    await server.wait(1);

    expect(server.last().id).toBe(board.message.id);
    expect(secondsLeft(server.last(), server.clock.now())).toBeGreaterThanOrEqual(24);
    await expectRefused(server, () => kratos.press(board, 'Attack'), /already made your move/);
    await atreus.submit(form, solve(form));
    await nextBoard(server);
    expect(textOf(server.channel.messagesFor()[0])).toContain('-# Kratos, Atreus');
  });
});

test('/admin stop ends it with no prize', async () => {
  const { server, kratos } = await openWithMembers();
  await plantCharacter(server, kratos, { xp: 7 });
  const board = await kratos.command('raid', NOW);
  await act(kratos, board, 'Attack', false);
  const admin = server.member('Odin', { permissions: ['ManageGuild'] });
  expect(textOf(await admin.command('admin stop'))).toContain('1 raid');
  expect(textOf(server.channel.messagesFor()[0])).toContain('stopped, with no result');
  expect((await characterOf(server, kratos)).xp).toBe(7);
  await expectRefused(server, () => kratos.press(board, 'Attack'), /is over/);
});

test('without Attach Files the board says all that a round needs', async () => {
  const { server, kratos } = await openWithMembers();
  server.channel.denyBot('AttachFiles');
  await act(kratos, await kratos.command('raid', NOW));
  const board = await nextBoard(server);
  expect(board.attachments).toEqual([]);
  expect(textOf(board)).toMatch(/\d+\/\d+.*The party.*Time to \w+!.*Round 2 of 12/s);
});
