import { expect, test } from '@jest/globals';
import { buttonsOf, textOf } from '../../src/standin/index.ts';
import { openServer } from '../support/server.ts';

const ADMIN = { permissions: ['ManageGuild'] };

test('the time zone autocompletes from a city or an abbreviation, and takes typed text in any case', async () => {
  const server = await openServer();
  const admin = server.member('Kratos', ADMIN);
  const offered = async (timezone) => (await admin.suggest('admin settings', { timezone })).map(({ value }) => value);
  expect(await offered('são paulo')).toEqual(['America/Sao_Paulo']);
  expect(await offered('kolk')).toEqual(['Asia/Kolkata']);
  expect((await offered('EST'))[0]).toBe('America/New_York');
  expect(await offered('a')).toHaveLength(25);
  expect(await offered('')).toContain('Europe/London');
  expect(textOf(await admin.command('admin settings', { timezone: ' america/new york' }))).toContain(
    'America/New_York',
  );
});

test.each([
  ['BST', 'Europe/London'],
  ['EST', 'America/New_York'],
  ['Berlin', 'Europe/Berlin'],
  ['Africa/Paris', 'Europe/Paris'],
  ['+02:00', 'a region and a city'],
  ['Etc/GMT+2', 'a region and a city'],
])('the time zone %s is refused, naming %s, and nothing beside it is saved', async (timezone, named) => {
  const server = await openServer();
  const admin = server.member('Kratos', ADMIN);
  const refused = await admin.command('admin settings', { timezone, rounds: 7 });
  expect([refused.isPrivate, textOf(refused)]).toEqual([true, expect.stringContaining(named)]);
  expect(buttonsOf(await admin.command('admin settings'))).toEqual([]);
});

test('the weekly board ends at the server’s midnight, also after a restart', async () => {
  const server = await openServer();
  const admin = server.member('Kratos', ADMIN);
  const weekEnd = async () => {
    const [, seconds] = /<t:(\d+):R>/.exec(textOf(await admin.command('leaderboard', { period: 'week' })));
    return new Date(seconds * 1000).toISOString();
  };
  expect(await weekEnd()).toBe('2026-03-09T00:00:00.000Z');
  await admin.command('admin settings', { timezone: 'Asia/Tokyo' });
  expect(await weekEnd()).toBe('2026-03-08T15:00:00.000Z');
  await server.restart();
  expect(await weekEnd()).toBe('2026-03-08T15:00:00.000Z');
});

test('Reset asks first, needs Manage Server still, and puts every setting back', async () => {
  const server = await openServer();
  const [admins, teachers] = [server.guild.addRole(ADMIN), server.guild.addRole()];
  const admin = server.member('Kratos', { roles: [admins] });
  const fresh = textOf(await admin.command('admin settings'));
  const saved = await admin.command('admin settings', { timezone: 'Europe/Berlin', teacher_role: teachers, rounds: 7 });
  expect(textOf(saved)).toContain(`<@&${teachers.id}>`);

  const kept = await admin.press(await admin.press(saved, 'Reset'), 'Cancel');
  const asked = await admin.press(kept, 'Reset');
  admin.raw.roleIds.clear();
  expect(textOf(await admin.press(asked, 'Confirm'))).toContain('Manage Server');
  admin.raw.roleIds.add(admins.id);
  expect(textOf(await admin.command('admin settings'))).toContain('Europe/Berlin');

  await admin.press(asked, 'Confirm');
  expect(textOf(await admin.command('admin settings'))).toBe(fresh);
});

test('the whole server cannot be made teachers', async () => {
  const server = await openServer();
  const admin = server.member('Kratos', ADMIN);
  const refused = await admin.command('admin settings', { teacher_role: server.guild.everyone });
  expect(textOf(refused)).toContain('every pupil could read reports');
});
