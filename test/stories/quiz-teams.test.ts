import { expect, test } from '@jest/globals';
import { fileOf, textOf } from '../../src/standin/index.ts';
import { labelsOf, openWithMembers, secondsLeft } from '../support/play.ts';
import { csvRows, erase, exportOf } from '../support/records.ts';
import type { Player, Server } from '../support/server.ts';
import { solve } from '../support/solve.ts';
import { expectRefused } from '../support/stored.ts';

const OPTIONS = { teams: 2, seconds: 5, topic: 'addition' };
const teamLinesOf = (shown) =>
  textOf(shown)
    .replaceAll('*', '')
    .replace(/\n-# (.*) this round/g, ' · $1')
    .match(/(Red|Blue|Green) · .*/g);

/** Answers the open round, lets it close, and returns its reveal's line for each team. */
async function playRound(server: Server, right: Player[], wrong: Player[] = [], meanwhile = async () => {}) {
  const round = server.last();
  for (const player of right) await player.answer(round, solve(round));
  for (const player of wrong) await player.answer(round, -1);
  await meanwhile();
  await server.wait(5);
  const shown = teamLinesOf(server.last());
  await server.wait(4);
  return shown;
}

test('teams of 2 and 9 with the same accuracy score the same, in the reveals, on the podium and in the CSV', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  const nine = Array.from({ length: 9 }, (_, index) => server.member(`Dwarf ${index}`));
  const countdown = await kratos.command('quiz', { ...OPTIONS, rounds: 2 });
  expect(labelsOf(countdown)).toEqual(['Red', 'Blue', 'Start', 'Stop']);
  for (const player of [kratos, atreus]) await player.press(countdown, 'Red');
  await server.restart();
  for (const player of nine) await player.press(countdown, 'Blue');
  expect(teamLinesOf(server.last())).toEqual(['Red · 2 members', 'Blue · 9 members']);
  await kratos.press(server.last(), 'Start');

  expect(await playRound(server, [kratos, ...nine.slice(0, 3)], [atreus])).toEqual([
    'Red · 0.5 points · 1 of 2 right',
    'Blue · 0.33 points · 3 of 9 right',
  ]);
  await server.restart();
  await playRound(server, [kratos, ...nine.slice(0, 6)], [nine[6]]);

  const podium = server.last();
  expect(textOf(podium)).toMatch(/A dead heat.*Team Red: 1 point\. Team Blue: 1 point\..*🔴 Kratos · \*\*2\*\* right/s);
  expect(teamLinesOf(podium)).toEqual(['Red · 1 point', 'Blue · 1 point']);
  const rows = csvRows(fileOf(await atreus.press(podium, 'Results')).bytes);
  expect(rows).toHaveLength(11);
  expect(rows.filter(({ name }) => /Kratos|8/.test(name))).toMatchObject([
    { score: '2', team: 'Red', team_rank: '1', team_score: '1' },
    { score: '0', answered: '0', team: 'Blue', team_rank: '1', team_score: '1' },
  ]);
  expect(JSON.stringify(await exportOf(atreus))).toContain('"team":"red"');

  const again = await atreus.press(podium, 'Again');
  expect(teamLinesOf(again)).toEqual(['Red · nobody yet', 'Blue · nobody yet']);
  expect(secondsLeft(again, server.clock.now())).toBeCloseTo(30, -0.5);
});

test('a team is picked or changed only in the countdown, and a latecomer joins the smallest from that round on', async () => {
  const { server, kratos, atreus, freya } = await openWithMembers();
  const countdown = await kratos.command('quiz', { ...OPTIONS, rounds: 2 });
  await kratos.press(countdown, 'Blue');
  for (const player of [kratos, atreus]) await player.press(countdown, 'Red');
  await expectRefused(server, () => kratos.press(countdown, 'Red'), /You are on team \*\*🔴 Red/);
  expect(textOf(server.last())).toMatch(/2 members\n-# Atreus, Kratos\n.*nobody yet/);

  // The countdown cannot be deleted, so its buttons stay within reach.
  server.discord.faults.serverError({ when: ({ method }) => method === 'DELETE', times: 4 });
  await kratos.press(countdown, 'Start');
  await expectRefused(server, () => atreus.press(countdown, 'Blue'), /stay on your team/);
  await expectRefused(server, () => freya.press(countdown, 'Red'), /join the smallest/);

  expect(await playRound(server, [kratos])).toEqual(['Red · 0.5 points · 1 of 2 right', 'Blue · 0 points']);
  expect(textOf(await freya.answer(server.last(), solve(server.last())))).toContain('You play for 🔵 Blue');
  expect(await playRound(server, [], [kratos])).toEqual([
    'Blue · 1 point · 1 of 1 right',
    'Red · 0.5 points · 0 of 2 right',
  ]);
  expect(textOf(server.last())).toContain('Team Blue wins!');
});

test('with no countdown, those who answer together are spread evenly, and a round cut short scores for no team', async () => {
  const { server, kratos, atreus, freya } = await openWithMembers();
  const players = [kratos, atreus, freya, ...['Mimir', 'Brok', 'Sindri'].map((name) => server.member(name))];
  const round = await kratos.command('quiz', { ...OPTIONS, teams: 3, starts_in: 0 });
  await Promise.all(players.map((player) => player.answer(round, solve(round))));
  expect(await playRound(server, [])).toEqual(
    ['Red', 'Blue', 'Green'].map((team) => `${team} · 1 point · 2 of 2 right`),
  );

  await kratos.answer(server.last(), solve(server.last()));
  expect(textOf(await kratos.press(server.last(), 'Stop'))).toContain('A dead heat');
});

test('the starter cannot close the first round on a rival who has picked a team', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  const countdown = await kratos.command('quiz', OPTIONS);
  await atreus.press(countdown, 'Blue');
  const round = await kratos.press(countdown, 'Start');
  await kratos.answer(round, solve(round));
  await expectRefused(server, () => kratos.press(round, 'Next'), /still to answer/);
});

test('erasure takes a name from the quiz, but neither a miss from a team nor a player to another side', async () => {
  const { server, kratos, atreus, freya } = await openWithMembers();
  const countdown = await kratos.command('quiz', { ...OPTIONS, rounds: 2 });
  for (const player of [kratos, atreus, freya]) await player.press(countdown, 'Red');
  await erase(freya);
  await kratos.press(countdown, 'Start');

  const [first] = await playRound(server, [kratos], [atreus], () => erase(atreus));
  expect(first).toBe('Red · 0.5 points · 1 of 2 right');
  const dump = await server.dump();
  for (const { id } of [atreus, freya]) expect(dump).not.toContain(id);
  expect(await playRound(server, [kratos, atreus])).toEqual(['Red · 1.5 points · 2 of 2 right', 'Blue · 0 points']);
});
