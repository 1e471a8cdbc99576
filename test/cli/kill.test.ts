import { expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { solve } from '../support/solve.ts';
import { execute } from '../support/stored.ts';
import { openTable } from './table.ts';

const isCallback = ({ route }) => route === 'callback';

test('killed in mid-duel and mid-quiz, the bot goes on from the old buttons and forms', async () => {
  const table = await openTable();
  const { channel, kratos, atreus, duel } = table.addServer();
  const bot = await table.start();
  const { board, play } = await duel('classic');
  const spent = board();
  await play('Attack');
  const round = (await kratos.command(channel, 'quiz', { rounds: 1, seconds: 5 })).message;
  const answer = async (member, form) =>
    textOf(await (await member.submit(form, { value: `${solve(round)}` })).completed());
  const [kratosForm, atreusForm] = [await kratos.press(round, 'Answer'), await atreus.press(round, 'Answer')];
  expect(await answer(kratos, kratosForm)).toContain('Well Done!');
  const old = board();

  await bot.stop('SIGKILL');
  await table.start();

  expect(await answer(atreus, atreusForm)).toContain('Well Done!');
  expect(await answer(kratos, kratosForm)).not.toContain('Well Done!');
  expect((await (await kratos.press(spent, 'Attack')).completed()).privateTo).toBe(kratos.id);
  await atreus.press(old, 'Attack');
  await table.discord.waitFor(() => textOf(board()).match(/\b90\/100/g)?.length === 2);
  await table.discord.waitFor(() => channel.messagesFor().some(({ attachments }) => attachments.length > 0));

  const characters = await table.rows('Character');
  expect(characters.map(({ score, quizScore, answered }) => [score, quizScore, answered].join())).toEqual([
    '1,1,1',
    '1,1,1',
  ]);
});

test('killed between paying for a duel and showing the result, the bot shows it and pays once', async () => {
  const table = await openTable();
  const { channel, duel } = table.addServer();
  const bot = await table.start();
  const { board, toMove, play } = await duel('tactics');
  const isResult = (request) => isCallback(request) && JSON.stringify(request.body).includes('loses!');
  const result = table.discord.faults.hold({ when: isResult });
  await table.settle(channel);
  while (await Promise.race([play('Strike').catch(() => false), result.arrived.then(() => false)]));
  const [winner, lastBoard] = [toMove(), board()];

  await bot.stop('SIGKILL');
  await table.start();
  await table.discord.waitFor(() => textOf(board()).includes(`${winner.name} wins!`));
  expect((await (await winner.press(lastBoard, 'Strike')).completed()).privateTo).toBe(winner.id);

  const seats = await table.rows('DuelSeat');
  for (const { id, xp, wins, losses, ratedDuels, rating } of await table.rows('Character')) {
    const seat = seats.find(({ characterId }) => characterId === id);
    expect(xp).toBeGreaterThan(0);
    expect([xp, rating]).toEqual([seat.xp, seat.ratingAfter]);
    expect([wins + losses, ratedDuels]).toEqual([1, 1]);
  }
  expect(seats).toHaveLength(2);
});

test('SIGTERM finishes a move in flight, down to posting the board that was deleted meanwhile', async () => {
  const table = await openTable();
  const { kratos, duel } = table.addServer();
  const bot = await table.start();
  const { board } = await duel('classic');
  const first = table.discord.faults.hold({ when: isCallback });
  void kratos.press(board(), 'Attack');
  await first.arrived;
  const stopped = bot.stop();
  await bot.printed(/Stopping/);
  const { channelId } = board();
  table.discord.faults.deleteMessage(board());
  first.release();

  expect((await stopped).code).toBe(0);
  const [{ messageId }] = await table.rows('Duel');
  expect(table.discord.message(messageId).channelId).toBe(channelId);
  expect(textOf(table.discord.message(messageId))).toContain('90/100');
});

test('killed on either side of a schedule’s post, the bot posts it once', async () => {
  const table = await openTable();
  const { discord } = table;
  const [before, after] = [table.addServer(), table.addServer()];
  const planning = await table.start();
  for (const { kratos, channel } of [before, after]) {
    const plan = { game: 'quiz', day: 'daily', time: '16:00', role: channel.guild.addRole() };
    await (await kratos.command(channel, 'schedule add', plan)).completed();
  }
  await planning.stop();
  const now = new Date().toISOString().replace('Z', '+00:00');
  await execute(table, `UPDATE "Schedule" SET "nextAt" = '${now}'; UPDATE "Job" SET "dueAt" = '${now}'`);

  const postsTo = ({ channel }) => ({ when: ({ path }) => path === `/channels/${channel.id}/messages` });
  // The second post takes effect, and it is the library's repeat that is held.
  discord.faults.loseReply(postsTo(after));
  const held = [before, after].map((server) => discord.faults.hold(postsTo(server)));
  const bot = await table.start();
  await Promise.all(held.map(({ arrived }) => arrived));
  expect([before, after].map(({ channel }) => channel.messagesFor().length)).toEqual([0, 1]);
  await bot.stop('SIGKILL');

  const restarted = await table.start();
  await discord.waitFor(() => [before, after].every(({ channel }) => channel.messagesFor()[0]?.edits > 0));
  await restarted.stop();
  for (const { channel } of [before, after])
    expect(channel.messagesFor().map(({ pinged }) => pinged.length)).toEqual([1]);
  expect(await table.rows('Quiz')).toHaveLength(2);
});
