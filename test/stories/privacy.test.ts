import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { fileOf, textOf } from '../../src/standin/index.ts';
import { startDuel } from '../support/duels.ts';
import { lengthenHistory } from '../support/long-history.ts';
import { adminOf, csvRows, erase, exportOf, practise } from '../support/records.ts';
import { openServer, type Server } from '../support/server.ts';
import { solve } from '../support/solve.ts';

/** A member with rows in every table. */
async function veteranOf(server: Server) {
  const [kratos, atreus] = [server.member('Kratos'), server.member('Atreus')];
  await kratos.command('character create', { name: 'Ghost of Sparta' });
  await practise(kratos, '+-');
  await (await startDuel(server, kratos, atreus)).playOut();
  const round = await kratos.command('quiz', { rounds: 1, seconds: 5 });
  for (const player of [kratos, atreus]) await player.answer(round, solve(round));
  await server.wait(12);
  return { kratos, atreus };
}

test('after /privacy delete the database holds neither id nor names, and the opponent’s history opens', async () => {
  const server = await openServer();
  const { kratos, atreus } = await veteranOf(server);
  const traces = [kratos.id, 'Kratos', 'Ghost of Sparta', (await exportOf(kratos)).character.id];
  const prompt = await kratos.command('privacy delete');
  const before = await server.dump();
  for (const trace of traces) expect(before).toContain(trace);

  expect(textOf(prompt)).toMatch(/these stay .* games and prizes.* daily, quiz or raid/);
  expect(textOf(await kratos.press(prompt, 'Confirm'))).toContain('erased');
  const after = await server.dump();
  for (const trace of traces) expect(after).not.toContain(trace);

  const duels = await atreus.press(await atreus.command('history'), 'Duels');
  expect(textOf(duels)).toContain('against Former player');
  expect(textOf(await atreus.press(duels, 'Review'))).toMatch(/Former player against .*Atreus/);
  expect(textOf(await atreus.press(server.last(), 'Results'))).toContain('Former player');
});

test('erasure forfeits a live duel: the opponent is paid, and the board loses the name', async () => {
  const server = await openServer();
  const [kratos, atreus] = [server.member('Kratos'), server.member('Atreus')];
  const duel = await startDuel(server, kratos, atreus);
  for (let turn = 0; turn < 4; turn++) await duel.play('Strike');

  expect(textOf(await kratos.command('privacy delete'))).toContain('forfeit');
  await erase(kratos);
  expect(duel.text()).toContain('Former player loses!');
  expect(duel.text()).not.toMatch(new RegExp(`Kratos|${kratos.id}`));
  const { character } = await exportOf(atreus);
  expect(character).toMatchObject({ wins: 1, ratedDuels: 1 });
  expect(character.xp).toBeGreaterThan(0);
  expect(await server.dump()).not.toContain(kratos.id);
});

test('erasure calls off challenges from and to the member, even one who has no character', async () => {
  const server = await openServer();
  const [kratos, atreus, freya] = ['Kratos', 'Atreus', 'Freya'].map((name) => server.member(name));
  const challenges = [
    await kratos.command('duel', { open: true }),
    await atreus.command('duel', { opponent: kratos.raw }),
    await atreus.command('duel', { opponent: freya.raw }),
  ];
  const bystander = await atreus.command('duel', { open: true });
  expect(await exportOf(freya)).toMatchObject({ character: null, challengesToYou: [{ opponent: 'Atreus' }] });

  for (const player of [kratos, freya]) await erase(player);
  for (const challenge of challenges) expect(textOf(challenge.latest())).toContain('no result');
  expect(textOf(bystander.latest())).toContain('challenges anyone');
  expect(await server.dump()).not.toMatch(new RegExp(`${kratos.id}|${freya.id}`));
  for (const line of ['privacy delete', 'privacy export']) {
    expect(textOf(await freya.command(line))).toContain('nothing about you');
  }
});

test('a quiz goes on after its starter is erased', async () => {
  const server = await openServer();
  const [kratos, atreus] = [server.member('Kratos'), server.member('Atreus')];
  const round = await kratos.command('quiz', { rounds: 2, seconds: 5 });
  for (const player of [kratos, atreus]) await player.answer(round, solve(round));
  await erase(kratos);

  await server.wait(11);
  await atreus.answer(server.last(), solve(server.last()));
  await server.wait(12);
  expect(textOf(server.last())).toMatch(/Atreus wins the quiz[\s\S]*Former player/);
  expect(await server.dump()).not.toMatch(new RegExp(`Kratos|${kratos.id}`));
});

test('Cancel erases nothing, a double Confirm erases once, and an old one spares a new character', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  await practise(kratos, '+');
  await kratos.press(await kratos.command('privacy delete'), 'Cancel');
  expect((await exportOf(kratos)).answers).toHaveLength(1);

  const prompt = await kratos.command('privacy delete');
  const presses = await Promise.all([kratos.press(prompt, 'Confirm'), kratos.press(prompt, 'Confirm')]);
  expect(presses.map(({ kind }) => kind)).toEqual(['update', 'message']);
  await practise(kratos, '++');
  expect(textOf(await kratos.press(prompt, 'Confirm'))).toContain('out of date');
  expect((await exportOf(kratos)).answers).toHaveLength(2);
});

test('the export holds all that is stored, but no other member’s id and no secret of a game under way', async () => {
  const server = await openServer();
  const { kratos, atreus } = await veteranOf(server);
  await startDuel(server, kratos, atreus);

  const data = await exportOf(kratos);
  expect(data).toMatchObject({
    userId: kratos.id,
    character: { name: 'Ghost of Sparta', displayName: 'Kratos', score: 2, createdAt: '2026-03-04T12:00:00.000Z' },
    practice: { step: 3, question: expect.any(String) },
    skills: [{ topic: 'mixed', answered: 3 }],
    weeks: [{ week: '2026-03-02T00:00:00.000Z', score: 2, quizScore: 1 }],
    answers: [{ correct: true }, { given: '-4040' }, { source: 'quiz' }],
    missedQuestions: [{ timesMissed: 1 }],
    duels: [{ status: 'finished', opponent: 'Atreus' }, { status: 'live' }],
    quizzesPlayed: [{ score: 1 }],
    quizzesStarted: [{ channelId: server.channel.id }],
  });
  const released =
    'guildId userId character practice skills weeks answers missedQuestions duels challengesToYou quizzesPlayed quizzesStarted'.split(
      ' ',
    );
  expect(Object.keys(data).filter((field) => released.includes(field))).toEqual(released);
  expect(data.duels[0].turns.length).toBeGreaterThan(10);
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`${atreus.id}|"random"`));
});

test('an export over the server’s limit arrives zipped and split, with nothing missing', async () => {
  const server = await openServer({ standIn: { attachmentSizeLimit: 1200 } });
  const kratos = server.member('Kratos');
  const asked = await practise(kratos, '+'.repeat(20));

  const reply = await kratos.command('privacy export');
  const messages = [reply.message, ...reply.followUps()];
  expect(messages.length).toBeGreaterThan(1);
  expect(messages.every(({ privateTo }) => privateTo === kratos.id)).toBe(true);
  const files = messages
    .flatMap(({ attachments }) => attachments)
    .flatMap(({ bytes }) => Object.values(unzipSync(bytes)));
  const answers = files.flatMap((file) => JSON.parse(Buffer.from(file).toString()).answers);
  expect(answers.map(({ text }) => text)).toEqual(asked.map(({ text }) => text));
});

test('nothing crosses between two servers', async () => {
  const server = await openServer();
  const { kratos } = await veteranOf(server);
  const abroad = server.discord.addGuild().addChannel();
  const [visitor, zeus] = [server.member('Traveller', { id: kratos.id }, abroad), adminOf(server, abroad)];
  expect(textOf(await visitor.command('history'))).toContain('Nothing here yet');
  for (const by of ['score', 'quiz', 'level']) {
    for (const period of ['week', 'all']) {
      expect(textOf(await visitor.command('leaderboard', { by, period }))).toContain('Nobody is on this board');
    }
  }

  await practise(visitor, '+');
  expect(JSON.stringify(await exportOf(visitor))).not.toMatch(/Kratos|Sparta|Atreus/);
  expect(csvRows(fileOf(await zeus.command('admin export')).bytes)).toMatchObject([{ name: 'Traveller' }]);
  await zeus.command('admin settings', { turn_seconds: 10 });
  expect(textOf(await adminOf(server).command('admin settings'))).toContain('`turn_seconds`: 60');

  const atHome = await exportOf(kratos);
  await erase(visitor);
  expect(await server.dump()).not.toContain('Traveller');
  expect(await exportOf(kratos)).toEqual(atHome);
});

test('a member has one export at a time, is told so, and holds up nobody else', async () => {
  const server = await openServer();
  const [kratos, atreus] = [server.member('Kratos'), server.member('Atreus')];
  for (const player of [kratos, atreus]) await practise(player, '++');
  await lengthenHistory(server.databaseUrl, kratos.id, 2000);

  const [first, second, other] = await Promise.all(
    [kratos, kratos, atreus].map((one) => one.command('privacy export')),
  );
  expect(JSON.parse(fileOf(await first.completed(), '.json').bytes.toString()).answers).toHaveLength(2000);
  expect([textOf(second), second.isPrivate]).toEqual([expect.stringContaining('still making'), true]);
  expect(fileOf(other, '.json')).toBeDefined();
  expect(fileOf(await (await kratos.command('privacy export')).completed(), '.json')).toBeDefined();
});
