import { expect, test } from '@jest/globals';
import { Routes } from 'discord.js';
import { many, problems, setUp } from './setup.ts';

const option = (type, name, more = {}) => ({ type, name, description: name, ...more });

async function withOptions(options = {}) {
  const world = await setUp(options);
  const declared = [
    option(11, 'file', { required: true }),
    option(8, 'role'),
    option(3, 'list', { autocomplete: true }),
    option(3, 'name'),
  ];
  await world.client.application.commands.set([{ name: 'load', description: 'Loads', options: declared }]);
  return world;
}

const file = { filename: 'my list.csv', bytes: Buffer.from('a,b') };

test('a member’s file is behind a signed link that expires after a day', async () => {
  const { kratos, channel, receive, clock } = await withOptions();
  const { interaction } = await receive(kratos.command(channel, 'load', { file }));
  const { name, size, url } = interaction.options.getAttachment('file');
  expect([name, size, await (await fetch(url)).text()]).toEqual(['my list.csv', 3, 'a,b']);
  expect((await fetch(url.split('?')[0])).status).toBe(404);
  clock.advance(24 * 60 * 60_000);
  expect((await fetch(url)).status).toBe(404);
});

test('the client sends no file over the limit, and nothing of the wrong kind', async () => {
  const { kratos, atreus, channel } = await withOptions({ attachmentSizeLimit: 2 });
  await expect(kratos.command(channel, 'load', { file })).rejects.toThrow('no file over');
  await expect(kratos.command(channel, 'load', { file: atreus })).rejects.toThrow('type Attachment');
});

test('roles reach the bot as they are made, changed and deleted, and give their permissions', async () => {
  const { guild, channel, receive } = await withOptions();
  const role = guild.addRole({ name: 'Teachers' });
  const freya = guild.addMember({ name: 'Freya', roles: [role] });
  role.update({ permissions: ['ManageGuild'] });
  const { interaction } = await receive(freya.command(channel, 'load', { file, role }));
  expect(interaction.options.getRole('role').name).toBe('Teachers');
  expect(interaction.member.roles.cache.has(role.id)).toBe(true);
  expect(interaction.memberPermissions.has('ManageGuild')).toBe(true);

  role.delete();
  const { interaction: later } = await receive(freya.command(channel, 'load', { file }));
  expect([later.guild.roles.cache.has(role.id), later.memberPermissions.has('ManageGuild')]).toEqual([false, false]);
});

test('autocomplete takes up to 25 suggestions and no other response', async () => {
  const { kratos, channel, receive, client } = await withOptions();
  await expect(kratos.suggest(channel, 'load', { name: 'x' })).rejects.toThrow('does not autocomplete');
  const { interaction, outcome } = await receive(kratos.suggest(channel, 'load', { list: 'fr' }));
  expect(interaction.options.getFocused(true)).toMatchObject({ name: 'list', value: 'fr' });

  const choices = (count) => many(count, (value) => ({ name: value, value }));
  const deferral = client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), {
    body: { type: 5 },
  });
  expect(await problems(deferral)).toEqual(['type BASE_TYPE_CHOICES']);
  expect(await problems(interaction.respond(choices(26)))).toEqual([expect.stringContaining('data.choices')]);
  await interaction.respond(choices(25));
  expect((await outcome).suggestions).toHaveLength(25);
});
