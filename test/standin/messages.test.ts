import { describe, expect, test } from '@jest/globals';
import { fileOf, textOf } from '../../src/standin/index.ts';
import { button, file, many, PRIVATE, problems, refusal, row, setUp, text, V2 } from './setup.ts';

const x = (length) => 'x'.repeat(length);
const v2 = (...components) => ({ flags: V2, components });
const inRow = (...components) => ({ components: [row(...components)] });
const menu = (...values) => ({ type: 3, custom_id: 'm', options: values.map((value) => ({ label: value, value })) });
const gallery = (name) => ({ type: 12, items: [{ media: { url: `attachment://${name}` }, description: 'A chart' }] });
const names = (message) => message.attachments.map(({ filename }) => filename);
const LENGTH = 'BASE_TYPE_BAD_LENGTH';
const FIRST = 'components.0.components.0';

describe('limits', () => {
  test.each([
    ['content', (n) => ({ content: x(n) }), 2000, `content ${LENGTH}`],
    ['embeds', (n) => ({ embeds: many(n, (title) => ({ title })) }), 10, `embeds ${LENGTH}`],
    ['an embed title', (n) => ({ embeds: [{ title: x(n) }] }), 256, `embeds.0.title ${LENGTH}`],
    [
      'embed text in all',
      (n) => ({ embeds: [3000, n - 3000].map((size) => ({ description: x(size) })) }),
      6000,
      'embeds MAX_EMBED_SIZE_EXCEEDED',
    ],
    ['rows', (n) => ({ components: many(n, (id) => row(button(id))) }), 5, `components ${LENGTH}`],
    ['buttons in a row', (n) => inRow(...many(n, button)), 5, `components.0.components ${LENGTH}`],
    ['a label', (n) => inRow(button('a', { label: x(n) })), 80, `${FIRST}.label ${LENGTH}`],
    ['a label of emoji', (n) => inRow(button('a', { label: '🔥'.repeat(n) })), 40, `${FIRST}.label ${LENGTH}`],
    ['a custom id', (n) => inRow(button('a', { custom_id: x(n) })), 100, `${FIRST}.custom_id ${LENGTH}`],
    ['options', (n) => inRow(menu(...many(n, String))), 25, `${FIRST}.options ${LENGTH}`],
    [
      'V2 components in all',
      (n) => v2({ type: 17, components: many(n - 1, text) }),
      40,
      'components COMPONENT_MAX_TOTAL_EXCEEDED',
    ],
    ['V2 text in all', (n) => v2(text(x(2000)), text(x(n - 2000))), 4000, 'components COMPONENT_TEXT_SIZE_EXCEEDED'],
    [
      'texts in a section',
      (n) => v2({ type: 9, components: many(n, text), accessory: button('a') }),
      3,
      `components.0.components ${LENGTH}`,
    ],
    ['a nonce', (n) => ({ content: 'a', nonce: x(n) }), 25, `nonce ${LENGTH}`],
  ])('%s: the limit is accepted and one more is refused', async (_, body, limit, expected) => {
    const { send } = await setUp();
    expect(await refusal(send(body(limit)))).toBe('accepted');
    expect(await problems(send(body(limit + 1)))).toEqual([expected]);
  });

  test.each([
    ['an empty row', inRow(), `components.0.components ${LENGTH}`],
    [
      'a custom id used twice',
      inRow(button('a'), button('a', { disabled: true })),
      'components.0.components.1.custom_id COMPONENT_CUSTOM_ID_DUPLICATED',
    ],
    [
      'a numeric id used twice',
      v2({ ...text('a'), id: 7 }, { ...text('b'), id: 7 }),
      'components.1.id COMPONENT_ID_DUPLICATED',
    ],
    ['an option value used twice', inRow(menu('a', 'a')), `${FIRST}.options SELECT_COMPONENT_OPTION_VALUE_DUPLICATED`],
    ['a menu with no options', inRow(menu()), `${FIRST}.options ${LENGTH}`],
    [
      'a menu beside a button',
      inRow(menu('a'), button('a')),
      'components.0.components COMPONENT_LAYOUT_WIDTH_EXCEEDED',
    ],
    [
      'a link with a custom id',
      inRow(button('a', { style: 5, url: 'https://example.com' })),
      `${FIRST} BUTTON_COMPONENT_INVALID_TARGET`,
    ],
    [
      'a symbol that is no emoji',
      inRow(button('a', { emoji: { name: '✓' } })),
      `${FIRST}.emoji COMPONENT_INVALID_EMOJI`,
    ],
    ['a text display without the V2 flag', { components: [text('a')] }, 'components BASE_TYPE_CHOICES'],
    [
      'content with the V2 flag',
      { ...v2(text('a')), content: 'a' },
      'content MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2',
    ],
    ['a blank text display', v2(text(' ')), `components.0.content ${LENGTH}`],
    [
      'a container in a container',
      v2({ type: 17, components: [{ type: 17, components: [text('a')] }] }),
      `${FIRST}.type BASE_TYPE_CHOICES`,
    ],
    ['a picture that was not uploaded', v2(gallery('a.png')), 'attachments ATTACHMENT_NOT_FOUND'],
    [
      'users both parsed and listed',
      { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } },
      'allowed_mentions MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE',
    ],
  ])('%s is refused', async (_, body, expected) => {
    const { send, channel } = await setUp();
    expect(await problems(send(body))).toContain(expected);
    expect(channel.messagesFor()).toEqual([]);
  });

  test('emoji pass with or without a variation selector', async () => {
    const { send } = await setUp();
    const buttons = ['⚔️', '⚔', '🔥', '1️⃣', '🧙‍♀️'].map((name) => button(name, { emoji: { name } }));
    expect(await refusal(send(inRow(...buttons)))).toBe('accepted');
  });

  test('a message cannot be empty, when new or after an edit', async () => {
    const { send, room } = await setUp();
    expect(await refusal(send({ content: ' ' }))).toEqual([400, 50006]);
    expect(await refusal((await room.send('a')).edit({ content: null }))).toEqual([400, 50006]);
  });

  test('a message becomes V2 only when its content is cleared, and never goes back', async () => {
    const message = await (await setUp()).room.send('plain');
    expect(await refusal(message.edit(v2(text('a'))))).toEqual([400, 50035]);
    expect(await refusal(message.edit({ ...v2(text('a')), content: null }))).toBe('accepted');
    expect(await refusal(message.edit({ flags: 0, content: 'plain', components: [] }))).toEqual([400, 50035]);
  });
});

describe('files', () => {
  test('a V2 message shows the files it points at, with their bytes and alt text', async () => {
    const { interaction, outcome } = await (await setUp()).play();
    await interaction.reply({ ...v2(gallery('a.png')), files: [file('a.png', 'picture'), file('b.csv')] });
    const reply = await outcome;
    expect(names(reply.message)).toEqual(['a.png']);
    expect([String(fileOf(reply, '.png').bytes), textOf(reply)]).toEqual(['picture', 'A chart']);
  });

  test('an edit keeps the files it does not mention, and a list replaces them', async () => {
    const { room, discord } = await setUp();
    const message = await room.send({ content: 'a', files: [file('one.txt')] });
    const filesAfter = async (edit) => names(discord.message((await message.edit(edit)).id));
    expect(await filesAfter({ content: 'b' })).toEqual(['one.txt']);
    const kept = [{ id: message.attachments.firstKey() }];
    expect(await filesAfter({ attachments: kept, files: [file('two.txt')] })).toEqual(['one.txt', 'two.txt']);
    expect(await filesAfter({ files: [file('three.txt')] })).toEqual(['three.txt']);
    expect(await filesAfter({ files: [] })).toEqual([]);
  });

  test('files have a size limit, which interactions announce, and a count limit', async () => {
    const { room, play } = await setUp({ attachmentSizeLimit: 8 });
    expect((await play()).interaction.attachmentSizeLimit).toBe(8);
    expect(await refusal(room.send({ files: many(10, (name) => file(name, x(8))) }))).toBe('accepted');
    expect(await refusal(room.send({ files: [file('a', x(9))] }))).toEqual([413, 40005]);
    expect(await refusal(room.send({ files: many(11, file) }))).toEqual([400, 50035]);
  });
});

describe('pings', () => {
  test('the route sets the default, and allowed_mentions and permissions narrow it', async () => {
    const { send, play, channel, kratos, atreus } = await setUp();
    const role = channel.guild.addRole();
    const content = `<@${kratos.id}> <@${atreus.id}> <@&${role.id}> <@&5> @here`;
    const pinged = async (more) => (await send({ ...v2(text(content)), ...more })).pinged;
    expect(await pinged({})).toEqual([kratos.id, atreus.id, role.id, 'everyone']);
    expect(await pinged({ allowed_mentions: { parse: [] } })).toEqual([]);
    expect(await pinged({ allowed_mentions: { users: [atreus.id] } })).toEqual([atreus.id]);

    const { interaction, outcome } = await play();
    await interaction.reply(content);
    expect((await outcome).message.pinged).toEqual([kratos.id, atreus.id]);
    channel.denyBot('MentionEveryone');
    expect(await pinged({})).toEqual([kratos.id, atreus.id]);
  });

  test('an edit pings nobody, and a private message nobody else', async () => {
    const { play, atreus } = await setUp();
    const { interaction, outcome } = await play();
    await interaction.reply('a');
    await interaction.editReply(`<@${atreus.id}>`);
    await interaction.followUp({ content: `<@${atreus.id}>`, flags: PRIVATE });
    const { latest, followUps } = await outcome;
    expect([latest(), ...followUps()].map(({ pinged }) => pinged)).toEqual([[], []]);
  });
});

test('an enforced nonce gives back the earlier message for a few minutes', async () => {
  const { send, clock } = await setUp();
  const body = { content: 'a', nonce: 'n', enforce_nonce: true };
  const { id } = await send(body);
  expect((await send(body)).id).toBe(id);
  clock.advance(5 * 60_000);
  const later = await send(body);
  expect(later.id).not.toBe(id);
  expect((await send({ ...body, enforce_nonce: false })).id).not.toBe(later.id);
});
