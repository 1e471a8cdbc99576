import { expect, test } from '@jest/globals';
import { setUp, text, V2 } from './setup.ts';

/** Without discord.js, which would wait out a rate limit by itself. */
async function setUpRoles(options = {}) {
  const world = await setUp(options);
  const { discord, guild, kratos } = world;
  const change = async (method: string, roleId: string, userId = kratos.id) => {
    const url = `${discord.apiUrl}/v10/guilds/${guild.id}/members/${userId}/roles/${roleId}`;
    const response = await fetch(url, { method, headers: { authorization: `Bot ${discord.token}` } });
    return response.status === 204 ? 204 : [response.status, (await response.json()).code];
  };
  guild.botRole.update({ permissions: ['ManageRoles'] });
  return { ...world, change };
}

test('a role is given and taken, and a repeat succeeds', async () => {
  const { guild, kratos, change } = await setUpRoles();
  const { id } = guild.addRole();
  expect([await change('PUT', id), await change('PUT', id), [...kratos.roleIds]]).toEqual([204, 204, [id]]);
  expect([await change('DELETE', id), await change('DELETE', id), [...kratos.roleIds]]).toEqual([204, 204, []]);
});

test.each(['PUT', 'DELETE'])('%s needs the permission, the rank, a plain role and a member', async (method) => {
  const { guild, change } = await setUpRoles();
  const { id } = guild.addRole();
  expect(await change(method, guild.addRole({ position: 101 }).id)).toEqual([403, 50013]);
  expect(await change(method, guild.addRole({ managed: true }).id)).toEqual([403, 50013]);
  expect(await change(method, guild.id)).toEqual([400, 50028]);
  expect(await change(method, '5')).toEqual([404, 10011]);
  expect(await change(method, id, '5')).toEqual([404, 10007]);
  guild.hostLacksTwoFactor = true;
  expect(await change(method, id)).toEqual([403, 60003]);
  guild.botRole.update({ permissions: [] });
  expect(await change(method, id)).toEqual([403, 50013]);
});

test('a server takes ten changes a window', async () => {
  const { guild, change } = await setUpRoles({ rateLimits: { speedUp: 0.01 } });
  const { id } = guild.addRole();
  for (let made = 0; made < 10; made++) expect(await change(made % 2 ? 'DELETE' : 'PUT', id)).toBe(204);
  expect((await change('PUT', id))[0]).toBe(429);
});

test('without Mention Everyone, only a role that is mentionable and allowed is pinged', async () => {
  const { guild, channel, send } = await setUp();
  const roles = [true, false, true].map((mentionable) => guild.addRole({ mentionable }).id);
  const components = [text(roles.map((id) => `<@&${id}>`).join(' '))];
  const pinged = async () =>
    (await send({ flags: V2, components, allowed_mentions: { roles: roles.slice(0, 2) } })).pinged;
  expect(await pinged()).toEqual(roles.slice(0, 2));
  channel.denyBot('MentionEveryone');
  expect(await pinged()).toEqual([roles[0]]);
});

test('a channel’s latest messages are listed newest first, or not at all without Read Message History', async () => {
  const { client, channel, send } = await setUp();
  for (const content of ['a', 'b', 'c']) await send({ content });
  const list = (limit: number) =>
    client.rest.get(`/channels/${channel.id}/messages`, { query: new URLSearchParams({ limit: `${limit}` }) });
  expect((await list(2)).map(({ content }) => content)).toEqual(['c', 'b']);
  await expect(list(101)).rejects.toMatchObject({ code: 50035 });
  channel.denyBot('ReadMessageHistory');
  expect(await list(2)).toEqual([]);
});
