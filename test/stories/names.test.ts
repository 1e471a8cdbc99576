import { expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { runSql } from '../support/database-faults.ts';
import { startDuel } from '../support/duels.ts';
import { openWithMembers } from '../support/play.ts';
import { adminOf, erase } from '../support/records.ts';
import { characterOf, expectRefused, plantCharacter } from '../support/stored.ts';

const PILED = `Zalgo${'\u0336'.repeat(50)}`;

test('piled accents are refused in a new name, and trimmed from one that is already stored', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  await expectRefused(server, () => kratos.command('character create', { name: PILED }), /four accents/);
  await plantCharacter(server, kratos, { xp: 1 });
  await runSql(server.databaseUrl, `UPDATE "Character" SET "name" = '${PILED}'`);

  const duel = await startDuel(server, kratos, atreus);
  for (const shown of [duel.text(), textOf(await kratos.command('practice'))]) {
    expect(shown).toContain(PILED.slice(0, 9));
    expect(shown).not.toContain(PILED.slice(0, 10));
  }
});

test('a member whose display name cannot be seen goes by their username', async () => {
  const { server } = await openWithMembers();
  const blank = server.member('\u3164');
  expect(textOf(await blank.command('stats'))).toContain(`📜 ${blank.raw.user.username}`);
});

test('/admin unname clears the name, from the board too, and keeps the progress', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  const zeus = adminOf(server);
  await kratos.command('character create', { name: 'Rude word' });
  await plantCharacter(server, kratos, { level: 4, xp: 70, score: 9 });
  const duel = await startDuel(server, kratos, atreus);
  const unname = (admin, user) => admin.command('admin unname', { user: user.raw }, undefined, { force: true });

  await expectRefused(server, () => unname(atreus, kratos), /Manage Server/);
  expect((await unname(zeus, kratos)).isPrivate).toBe(true);
  expect(await characterOf(server, kratos)).toMatchObject({ name: null, level: 4, xp: 70, score: 9 });
  expect(duel.text()).not.toContain('Rude word');
  await duel.play('Strike');
  expect(duel.text()).toContain('turn 2');
  for (const user of [kratos, zeus]) await expectRefused(server, () => unname(zeus, user), /not named a character/);
});

test('/admin unname takes the name off a raid’s countdown and a tournament', async () => {
  const { server, kratos } = await openWithMembers();
  await kratos.command('character create', { name: 'Rude word' });
  await kratos.command('raid');
  await kratos.press(await kratos.command('tournament'), 'Join');
  const shown = () => server.channel.messagesFor().slice(-2).map(textOf);
  expect(shown()).toEqual(Array(2).fill(expect.stringContaining('Rude word')));
  await adminOf(server).command('admin unname', { user: kratos.raw });
  await server.wait(1);
  expect(shown()).toEqual(Array(2).fill(expect.stringContaining('Kratos')));
});

test('/admin unname and an erasure take the name off a team quiz’s countdown', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  await kratos.command('character create', { name: 'Rude word' });
  const countdown = await kratos.command('quiz', { teams: 2 });
  for (const member of [kratos, atreus]) await member.press(countdown, 'Red');
  expect(textOf(server.last())).toContain('Atreus, Rude word');
  await adminOf(server).command('admin unname', { user: kratos.raw });
  expect(textOf(server.last())).toContain('Atreus, Kratos');
  await erase(atreus);
  expect(textOf(server.last())).toMatch(/1 member\n-# Kratos$/m);
});
