import { expect, test } from '@jest/globals';
import { NO_MASTERY, withAnswer } from '../../src/game/practice/mastery.ts';
import { factsOfTable } from '../../src/game/questions/topics/tables.ts';
import { textOf } from '../../src/standin/index.ts';
import { masteryColumn } from '../../src/store/practice/mastery.ts';
import { playDaily } from '../support/daily.ts';
import { startDuel, startSolo } from '../support/duels.ts';
import { openWithMembers } from '../support/play.ts';
import { exportOf } from '../support/records.ts';
import { evaluate, solve } from '../support/solve.ts';
import { characterOf, execute, plantCharacter, plantLastBlow, plantState } from '../support/stored.ts';

const announced = (shown) => [...textOf(shown).matchAll(/New badge: \*\*\S+ (.+)\*\*/g)].map(([, name]) => name);

test('an answer announces its badge once, and the sheet, the list and the export then show it', async () => {
  const { server, kratos } = await openWithMembers();
  await plantCharacter(server, kratos, { score: 98 });
  let card = await kratos.command('practice');
  const news = [];
  for (let answers = 0; answers < 3; answers++) {
    card = await kratos.answer(card, solve(card));
    news.push(announced(card));
    await server.restart();
  }
  expect(news).toEqual([[], ['Century'], []]);
  const sheet = await kratos.command('stats');
  expect(textOf(sheet)).toMatch(/💯\n-# 1 of \d+ badges/);
  const list = await kratos.press(sheet, 'Badges');
  expect(list.isPrivate).toBe(true);
  expect(textOf(list)).toMatch(/\*\*💯 Century\*\*.*🔒 Human Abacus · 101\/1000\n-# Give 1000 right answers/s);
  expect((await exportOf(kratos)).character.badges).toEqual(['hundredRight']);
});

test('a character from before badges holds those that its record shows, and no result claims them', async () => {
  const { server, kratos } = await openWithMembers();
  await plantCharacter(server, kratos, { score: 150, wins: 3, floorsCleared: 12 });
  await execute(server, 'UPDATE "Character" SET "badges" = NULL');
  expect(textOf(await kratos.command('stats'))).toContain('💯 ⚔️ 🪜\n');
  const card = await kratos.command('practice');
  expect(announced(await kratos.answer(card, solve(card)))).toEqual([]);
  expect((await characterOf(server, kratos)).badges).toBe('hundredRight firstWin halfTower');
});

test('a duel’s result announces the winner’s badges, and the next one does not', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  await plantCharacter(server, kratos, { level: 6 });
  await execute(server, `UPDATE "Character" SET "classId" = 'witch'`);
  const news = [];
  for (let duels = 0; duels < 2; duels++) {
    await startDuel(server, kratos, atreus);
    await plantLastBlow(server, 0);
    await plantState(server, 'Duel', ({ fighters }) => Object.assign(fighters[0], { health: 9 }));
    await kratos.command('attack', { move: 'strike' });
    news.push(announced(server.last()));
  }
  expect(news).toEqual([['Off the Mark', 'Close Call', 'Toil and Trouble'], []]);
  expect((await characterOf(server, atreus)).badges).toBe('');
});

test('what a duel’s sums add up to is announced with its result, even a loss', async () => {
  const { server, kratos } = await openWithMembers();
  await plantCharacter(server, kratos, { score: 99 });
  const duel = await startSolo(server, kratos, 'duel', { mode: 'sums' });
  await plantState(server, 'Duel', ({ fighters }) => Object.assign(fighters[0], { conditions: [] }));
  const form = await duel.play('Guard');
  await kratos.submit(form, solve(form));
  expect(await characterOf(server, kratos)).toMatchObject({ score: 100, badges: '' });
  await duel.forfeit(kratos);
  expect(announced(duel.board())).toEqual(['Century']);
});

test('the last fact of a table masters it', async () => {
  const { server, kratos } = await openWithMembers();
  const card = await kratos.command('practice', { table: 7 });
  const facts = factsOfTable(7);
  const others = facts.filter(({ left, right }) => !textOf(card).includes(`\`${left} × ${right}\``));
  const mastery = [...facts, ...facts, ...others].reduce((known, fact) => withAnswer(known, fact, true), NO_MASTERY);
  await execute(server, `UPDATE "Character" SET "tableFacts" = '${masteryColumn(mastery).tableFacts}'`);
  expect(announced(await kratos.answer(card, solve(card)))).toEqual(['Table Turner']);
});

test('a quiz gives full marks only to someone right in every round', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  await kratos.command('quiz', { rounds: 5, seconds: 5 });
  const news = [];
  for (const round of [1, 2, 3, 4, 5]) {
    const message = server.last();
    news.push(announced(await kratos.answer(message, solve(message))));
    expect(announced(await atreus.answer(message, round === 2 ? -4040 : solve(message)))).toEqual([]);
    await server.wait(9);
  }
  expect(news).toEqual([[], [], [], [], ['Full Marks']]);
});

test('a sprint keeps its badges in view until its result', async () => {
  const { server, kratos } = await openWithMembers();
  const { id } = (await kratos.press(await kratos.command('sprint'), 'Start')).message;
  const card = () => server.discord.message(id);
  for (let forms = 0; forms < 4; forms++) {
    expect(announced(card())).toEqual([]);
    const opened = await kratos.press(card(), 'Answer');
    const typed = opened.form.components.map(({ label, component }) => [component.custom_id, `${evaluate(label)}`]);
    await kratos.raw.submit(opened, Object.fromEntries(typed));
  }
  expect(announced(await kratos.press(card(), 'Stop')).sort()).toEqual(['Dead Reckoning', 'Quick Wits']);
});

test('a daily announces its badges as it ends, and the sheet shows its streak while it lives', async () => {
  const { server, kratos } = await openWithMembers();
  const yesterday = Math.floor(server.clock.now() / 86_400_000) - 1;
  await plantCharacter(server, kratos, { dayStreak: 2, bestDayStreak: 2, streakDay: yesterday });
  expect(announced((await playDaily(kratos, '+++++')).card)).toEqual(['Clean Sheet', 'Taking Root']);
  expect(announced(await kratos.command('daily'))).toEqual([]);
  expect(textOf(await kratos.command('stats'))).toContain('3-day streak');
  await server.restart({ downForSeconds: 2 * 86_400 });
  expect(textOf(await kratos.command('stats'))).toMatch(/🟩 🌱\n-# 2 of \d+ badges\n/);
});
