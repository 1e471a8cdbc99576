import { expect, test } from '@jest/globals';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { fileOf, textOf } from '../../src/standin/index.ts';
import { startDuel, startSolo } from '../support/duels.ts';
import { adminOf, csvRows, practise } from '../support/records.ts';
import { openServer } from '../support/server.ts';

test('Manage Server is declared to Discord, and checked again by the bot', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  const declared = server.discord.commands.find(({ name }) => name === 'admin');
  expect(declared.default_member_permissions).toBe(String(PermissionFlagsBits.ManageGuild));

  await startSolo(server, kratos);
  const before = await server.dump();
  const attempts = { settings: { rounds: 2 }, stop: {}, reset: { user: kratos.raw }, export: {} };
  for (const [name, options] of Object.entries(attempts)) {
    const reply = await kratos.command(`admin ${name}`, options, server.channel, { force: true });
    expect(reply.isPrivate).toBe(true);
    expect(textOf(reply)).toContain('Manage Server');
  }
  expect(await server.dump()).toBe(before);
});

test('settings show what is in force, change one at a time, and reach new games', async () => {
  const server = await openServer();
  const zeus = adminOf(server);
  expect(textOf(await zeus.command('admin settings'))).toMatch(/`turn_seconds`: 60[\s\S]*`rounds`: 5\n`seconds`: 20/);

  await zeus.command('admin settings', { turn_seconds: 10, rounds: 2 });
  const shown = textOf(await zeus.command('admin settings', { seconds: 7, topic: 'powers', difficulty: 'hard' }));
  expect(shown).toContain('`turn_seconds`: 10');
  expect(shown).toContain('`rounds`: 2\n`seconds`: 7\n`topic`: Powers\n`difficulty`: hard');

  const inSeconds = (seconds: number) => `<t:${server.clock.now() / 1000 + seconds}:R>`;
  const round = textOf(await zeus.command('quiz'));
  expect(round).toContain('Powers · hard');
  expect(round).toContain(inSeconds(7));
  expect((await startDuel(server, zeus, server.member('Kratos'))).text()).toContain(inSeconds(10));
});

test('stop ends this channel’s games with no result, and leaves other channels alone', async () => {
  const server = await openServer();
  const [zeus, kratos, atreus] = [adminOf(server), server.member('Kratos'), server.member('Atreus')];
  const elsewhere = await startSolo(server, server.member('Freya', {}, server.guild.addChannel({ name: 'other' })));
  const duel = await startDuel(server, kratos, atreus);
  const others = [await zeus.command('duel', { open: true }), await zeus.command('quiz')];

  expect(textOf(await zeus.command('admin stop'))).toContain('1 duel, 1 challenge and 1 quiz');
  for (const message of [duel.board(), ...others.map((game) => game.latest())]) {
    expect(textOf(message)).toContain('no result');
  }
  expect(elsewhere.isOver()).toBe(false);
  expect(textOf(await kratos.command('history'))).toContain('Nothing here yet');
  expect(textOf(await zeus.command('admin stop'))).toContain('No game is running');
  expect((await startDuel(server, kratos, atreus)).isOver()).toBe(false);
});

test('reset erases a character after Confirm, and the same button never erases the next one', async () => {
  const server = await openServer();
  const [zeus, kratos] = [adminOf(server), server.member('Kratos')];
  expect(textOf(await zeus.command('admin reset', { user: kratos.raw }))).toContain('no character');
  await practise(kratos, '+');

  const prompt = await zeus.command('admin reset', { user: kratos.raw });
  expect(await server.dump()).toContain(kratos.id);
  expect(textOf(await zeus.press(prompt, 'Confirm'))).toContain('erased');
  expect(await server.dump()).not.toContain(kratos.id);

  await practise(kratos, '+');
  expect(textOf(await zeus.press(prompt, 'Confirm'))).toContain('out of date');
  expect(await server.dump()).toContain(kratos.id);
});

test('an admin who has lost the permission cannot Confirm', async () => {
  const server = await openServer();
  const [zeus, kratos] = [adminOf(server), server.member('Kratos')];
  await practise(kratos, '+');
  const prompt = await zeus.command('admin reset', { user: kratos.raw });

  const demoted = server.member('Zeus', { id: zeus.id });
  expect(textOf(await demoted.press(prompt, 'Confirm'))).toContain('Manage Server');
  expect(await server.dump()).toContain(kratos.id);
});

test('export lists the scores, with any name intact and none a formula', async () => {
  const server = await openServer();
  const players = ['=1+1', 'クレイトス', 'a,"b"'].map((name) => server.member(name));
  for (const [index, player] of players.entries()) await practise(player, `-${'+'.repeat(index)}`);

  const reply = await adminOf(server).command('admin export');
  const { bytes } = fileOf(reply, '.csv');
  expect(reply.isPrivate).toBe(true);
  expect(bytes.toString().startsWith('\ufeff')).toBe(true);
  expect(csvRows(bytes)).toMatchObject([
    { name: 'a,"b"', score: '2', answered: '3', score_this_week: '2', mention: `<@${players[2].id}>` },
    { name: 'クレイトス', score: '1' },
    { name: "'=1+1", score: '0', score_this_week: '0' },
  ]);
});
