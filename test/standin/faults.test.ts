import { once } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { file, refusal, setUp } from './setup.ts';

const statuses = (discord, route) => discord.requests.filter((r) => r.route === route).map(({ status }) => status);

describe('faults of a request', () => {
  test.each([false, true])('discord.js waits out a 429 (global: %s) and sends once more', async (global) => {
    const { discord, client, room, channel } = await setUp();
    const responses = [];
    client.rest.on('response', (_, response) => responses.push(response.headers));
    discord.faults.rateLimit({ retryAfterMs: 20, global });
    await room.send('a');
    expect([responses[0].get('retry-after'), responses[0].has('x-ratelimit-global')]).toEqual(['0.02', global]);
    expect(statuses(discord, 'channelPost')).toEqual([429, 200]);
    expect([channel.messagesFor().length, discord.refusals]).toEqual([1, []]);
  });

  test('a server error strikes only matching requests, which take no effect, until cleared', async () => {
    const { discord, room } = await setUp();
    discord.faults.serverError({ status: 502, times: Infinity, when: ({ route }) => route === 'channelEdit' });
    const message = await room.send('a');
    await expect(message.edit('b')).rejects.toMatchObject({ status: 502 });
    expect(textOf(discord.message(message.id))).toBe('a');
    discord.faults.clear();
    await message.edit('c');
    expect(statuses(discord, 'channelEdit')).toEqual([502, 502, 502, 502, 200]);
  });

  test('discord.js repeats a request whose reply was lost, which doubles a message unless its nonce is enforced', async () => {
    const { discord, room, channel } = await setUp();
    for (const message of ['twice', { content: 'once', nonce: 'n', enforceNonce: true }]) {
      discord.faults.loseReply();
      await room.send(message);
    }
    expect(channel.messagesFor().map(textOf)).toEqual(['twice', 'twice', 'once']);
  });

  test('after four lost replies, discord.js gives up on a message that was posted', async () => {
    const { discord, room, channel } = await setUp();
    discord.faults.loseReply({ times: 4 });
    const sent = room.send({ content: 'once', nonce: 'n', enforceNonce: true });
    await expect(sent).rejects.toMatchObject({ code: 'ECONNRESET' });
    expect(channel.messagesFor().map(textOf)).toEqual(['once']);
  });

  test('a response whose reply was lost is shown, though the bot is told it came second', async () => {
    const { discord, play } = await setUp();
    const { interaction, outcome } = await play();
    discord.faults.loseReply();
    expect(await refusal(interaction.reply('a'))).toEqual([400, 40060]);
    expect([textOf(await outcome), discord.refusals]).toEqual(['a', []]);
  });

  test('a held request is overtaken by later ones', async () => {
    const { discord, room, channel, play } = await setUp();
    const { interaction } = await play();
    const held = discord.faults.hold();
    const slow = interaction.reply('slow');
    expect((await held.arrived).route).toBe('callback');
    await room.send('quick');
    held.release();
    await slow;
    expect(channel.messagesFor().map(textOf)).toEqual(['quick', 'slow']);
  });
});

describe('faults of a place', () => {
  test.each([
    ['a deleted channel', ({ channel }) => channel.delete(), [404, 10003]],
    ['a hidden channel', ({ channel }) => channel.denyBot('ViewChannel'), [403, 50001]],
    ['no right to send', ({ channel }) => channel.denyBot('SendMessages'), [403, 50013]],
    ['removal from the server', ({ guild }) => guild.removeBot(), [403, 50001]],
  ])("%s stops posts and edits, and is not counted as the bot's mistake", async (_, strike, expected) => {
    const world = await setUp();
    const { id } = await world.board();
    strike(world);
    expect(await refusal(world.board())).toEqual(expected);
    expect(await refusal(world.room.messages.edit(id, 'a'))).toEqual(expected);
    expect(world.discord.refusals).toEqual([]);
  });

  test('a deleted message cannot be updated, edited or pressed', async () => {
    const { discord, click, room, kratos } = await setUp();
    const { interaction } = await click();
    const message = discord.message(interaction.message.id);
    discord.faults.deleteMessage(message);
    expect(await refusal(interaction.update('a'))).toEqual([404, 10008]);
    expect(await refusal(room.messages.edit(message.id, 'a'))).toEqual([404, 10008]);
    await expect(kratos.press(message, 'Strike')).rejects.toThrow('deleted');
    expect(discord.refusals).toEqual([]);
  });

  test('an interaction is answered without any permission, and says which the bot has', async () => {
    const { channel, play, room, client } = await setUp();
    channel.denyBot('ViewChannel');
    const { interaction } = await play();
    expect(interaction.appPermissions.toArray()).toEqual([]);
    expect(room.permissionsFor(client.user).has('ViewChannel')).toBe(false);
    expect(await refusal(interaction.reply('a'))).toBe('accepted');
  });

  test.each([
    ['AttachFiles', (room) => room.send({ files: [file('a.txt')] })],
    ['EmbedLinks', (room) => room.send({ embeds: [{ title: 'a' }] })],
    ['ReadMessageHistory', async (room) => room.messages.fetch({ message: await room.send('a'), force: true })],
  ])('%s is needed for its own purpose only', async (permission, act) => {
    const { channel, room } = await setUp();
    channel.denyBot(permission);
    expect([await refusal(act(room)), await refusal(room.send('a'))]).toEqual([[403, 50013], 'accepted']);
    channel.allowBot(permission);
    expect(await refusal(act(room))).toBe('accepted');
  });

  test('a thread has its own permission to send', async () => {
    const { channel, board } = await setUp();
    const thread = channel.addThread();
    channel.denyBot('SendMessages');
    expect(await refusal(board(thread))).toBe('accepted');
    channel.denyBot('SendMessagesInThreads');
    expect(await refusal(board(thread))).toEqual([403, 50013]);
  });

  test('an archived thread takes no edit until a new message wakes it', async () => {
    const { channel, board, click } = await setUp();
    const thread = channel.addThread();
    const { interaction } = await click(thread);
    thread.archive();
    expect(await refusal(interaction.update('a'))).toEqual([400, 50083]);
    await board(thread);
    expect(await refusal(interaction.update('a'))).toBe('accepted');
  });

  test('a locked thread takes nothing', async () => {
    const { channel, board, play } = await setUp();
    const thread = channel.addThread();
    const { interaction } = await play(thread);
    thread.lock();
    expect(await refusal(interaction.reply('a'))).toEqual([403, 50083]);
    expect(await refusal(board(thread))).toEqual([403, 160005]);
  });

  test('an expired token leaves the channel route', async () => {
    const { discord, play, room } = await setUp();
    const { interaction, outcome } = await play();
    await interaction.reply('a');
    discord.faults.expireTokens();
    expect(await refusal(interaction.editReply('b'))).toEqual([401, 50027]);
    await room.messages.edit((await outcome).message.id, 'c');
    expect([textOf((await outcome).latest()), discord.refusals]).toEqual(['c', []]);
  });

  test.each([
    ['removeBot', 'guildDelete', 'addBot', 'guildCreate'],
    ['startOutage', 'guildUnavailable', 'endOutage', 'guildAvailable'],
  ])('%s reaches the bot as %s, and %s as %s', async (leave, left, rejoin, rejoined) => {
    const { guild, client, kratos, channel, board } = await setUp();
    guild[leave]();
    expect((await once(client, left))[0].id).toBe(guild.id);
    expect((await kratos.command(channel, 'play')).kind).toBe('unanswered');
    guild[rejoin]();
    await once(client, rejoined);
    expect(await refusal(board())).toBe('accepted');
  });
});
