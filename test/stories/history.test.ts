import { expect, test } from '@jest/globals';
import { buttonsOf, fileOf, textOf } from '../../src/standin/index.ts';
import { startDuel, startSolo } from '../support/duels.ts';
import { csvRows, exportOf, LONGEST_NAME, practise } from '../support/records.ts';
import { openServer } from '../support/server.ts';
import { questionOn, solve } from '../support/solve.ts';
import { execute } from '../support/stored.ts';

const questionsIn = (shown) => [...textOf(shown).matchAll(/^[✅❌] `(.+)`/gmu)].map((match) => match[1]);

test('a newcomer is offered a first game, and looking stores nothing', async () => {
  const server = await openServer();
  const history = await server.member('Kratos').command('history');
  expect(history.isPrivate).toBe(true);
  expect(textOf(history)).toContain('Nothing here yet');
  expect(buttonsOf(history).map(({ label }) => label)).toContain('Practice');
  expect(await server.dump()).not.toContain('Kratos');
});

test('the first screen has accuracy by topic, streaks, the chart, and the latest questions and duels', async () => {
  const server = await openServer();
  const [kratos, atreus] = [server.member('Kratos'), server.member('Atreus')];
  const asked = [
    ...(await practise(kratos, '+++', { topic: 'addition' })),
    ...(await practise(kratos, '-+', { topic: 'powers' })),
  ];
  await (await startDuel(server, kratos, atreus)).forfeit(atreus);

  const history = await kratos.command('history');
  const text = textOf(history);
  expect(text).toContain('**4 of 5 right** (80%)');
  expect(text).toContain('In a row: 1 · best 3');
  expect(text).toMatch(/Addition\n.*Skill \d.*3 of 3 right \(100%\)/);
  expect(text).toMatch(/Powers\n.*Skill \d.*1 of 2 right \(50%\)/);
  expect(questionsIn(history)).toEqual([4, 3, 2].map((index) => asked[index].text));
  expect(text).toContain('**Won** against Atreus');
  expect(history.message.attachments).toMatchObject([{ filename: 'progress.webp' }]);
  expect(text).toContain('Chart of skill and accuracy over your last 5 answers, 4 of them right');
});

test('without Attach Files the chart becomes text, and Download names the permission', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  await practise(kratos, '++', { topic: 'addition' });
  server.channel.denyBot('AttachFiles');

  const history = await kratos.command('history');
  expect(history.message.attachments).toEqual([]);
  expect(textOf(history)).toMatch(/Addition skill went from \d\.\d to \d\.\d/);
  expect(textOf(await kratos.press(history, 'Download'))).toContain('Attach Files');
});

test('questions are paged in place, newest first, with what was given, what was right and the time', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  const asked = await practise(kratos, '+'.repeat(11));
  const sitting = await kratos.command('practice');
  await server.wait(3);
  await kratos.answer(sitting, -4040);

  const history = await kratos.command('history');
  const first = await kratos.press(history, 'Questions');
  const second = await kratos.press(first, 'Next');
  expect(second.message.id).toBe(history.message.id);
  expect(textOf(first)).toContain(`**${solve(sitting)}**\n-# You said −4040 · 3.0s`);
  expect(questionsIn(first)).toHaveLength(10);
  expect([...questionsIn(first), ...questionsIn(second)]).toEqual([
    questionOn(sitting),
    ...asked.map(({ text }) => text).reverse(),
  ]);
  expect(textOf(await kratos.press(second, 'Progress'))).toContain('11 of 12 right');
});

test('duels are paged newest first with their rewards and Review, also with the longest names', async () => {
  const server = await openServer();
  const [kratos, atreus] = [server.member('Kratos'), server.member('Atreus')];
  for (const player of [kratos, atreus]) await player.command('character create', { name: LONGEST_NAME });
  await (await startSolo(server, kratos, 'tower')).forfeit(kratos);
  for (let duels = 0; duels < 5; duels++) {
    await server.wait(1);
    await (await startDuel(server, kratos, atreus)).forfeit(kratos);
  }
  await startDuel(server, kratos, atreus);

  const first = await kratos.press(await kratos.command('history'), 'Duels');
  expect(textOf(first)).toContain('6 duels');
  expect(textOf(first).match(/\*\*Lost\*\* against \\\*/g)).toHaveLength(5);
  expect(textOf(first)).toMatch(/rating \d+ \(−\d+\)/);
  const second = await kratos.press(first, 'Next');
  expect(textOf(second)).toContain('Tower, floor 1');
  expect(textOf(await kratos.press(second, 'Review'))).toMatch(/Review[\s\S]*Tower, floor 1/);
});

test('the answer to an open quiz round is hidden on every page and in every file, until the round closes', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  const round = await kratos.command('quiz', { rounds: 2, seconds: 5, difficulty: 'expert' });
  await kratos.answer(round, -4040);
  const look = async () => {
    const history = await kratos.command('history');
    return {
      pages: [textOf(history), textOf(await kratos.press(history, 'Questions'))],
      row: csvRows(fileOf(await kratos.press(history, 'Download'), 'questions.csv').bytes)[0],
      record: (await exportOf(kratos)).answers[0],
    };
  };

  const open = await look();
  for (const page of open.pages) expect(page).toMatch(/` [=≈] 🔒 \*round still open\*\n/u);
  expect(open.row).toMatchObject({ question: questionOn(round), given: '-4040', right_answer: '' });
  expect(open.record.solution).toBeNull();
  expect(JSON.stringify(open.record)).not.toMatch(/"answer"|"steps"/);

  await server.wait(7);
  const closed = await look();
  for (const page of closed.pages) expect(page).toContain(`${Math.abs(solve(round))}**\n-# You said`);
  expect(closed.row.right_answer).toBe(String(solve(round)));
  expect(closed.record.solution.answer).toBe(solve(round));
});

test('Download gives every question, duel and topic as spreadsheets', async () => {
  const server = await openServer();
  const [kratos, rival] = [server.member('Kratos'), server.member('=1+1')];
  const asked = await practise(kratos, '+-+', { topic: 'division' });
  await (await startDuel(server, kratos, rival)).forfeit(rival);

  const download = await kratos.press(await kratos.command('history'), 'Download');
  const rows = (name: string) => csvRows(fileOf(download, name).bytes);
  expect(download.isPrivate).toBe(true);
  expect(rows('questions.csv')).toMatchObject(
    asked.map(({ text, given, right }) => ({ question: text, given: String(given), right_answer: String(right) })),
  );
  expect(rows('duels.csv')).toMatchObject([{ opponent: "'=1+1", outcome: 'win', mode: 'tactics' }]);
  expect(rows('topics.csv')).toMatchObject([{ topic: 'division', answered: '3', correct: '2' }]);
});

test.each([true, false])('the chart starts from the skill that practice started from (stored: %s)', async (stored) => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  const first = await kratos.command('practice');
  const second = await kratos.answer(first, solve(first));
  const summary = textOf(await kratos.press(await kratos.answer(second, -4040), 'Stop'));
  if (!stored) await execute(server, 'UPDATE "Answer" SET "skillBefore" = NULL');
  const [, from, to] = /skill: (\S+) → \*\*(\S+)\*\*/.exec(summary);
  expect(textOf(await kratos.command('history'))).toContain(`Mixed skill went from ${from} to ${to}`);
});

test('a new answer does not make the next page repeat a row', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  const asked = (await practise(kratos, '+'.repeat(12))).map(({ text }) => text).reverse();
  const first = await kratos.press(await kratos.command('history'), 'Questions');
  const [newest] = await practise(kratos, '+');
  const second = await kratos.press(first, 'Next');
  expect([...questionsIn(first), ...questionsIn(second)]).toEqual(asked);
  expect(questionsIn(await kratos.press(second, 'Previous'))[0]).toBe(newest.text);
  const released = await kratos.press(second, '1:history:-:1:questions', { force: true });
  expect(questionsIn(released)).toEqual(asked.slice(-3));
});

test('a new duel does not make the next page repeat a row', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  const fight = async (command) => {
    await server.wait(1);
    await (await startSolo(server, kratos, command)).forfeit(kratos);
  };
  for (const command of ['tower', ...Array(5).fill('duel')]) await fight(command);
  const first = await kratos.press(await kratos.command('history'), 'Duels');
  await fight('duel');
  const second = textOf(await kratos.press(first, 'Next'));
  expect(second.match(/against/g)).toHaveLength(1);
  expect(second).toContain('Tower, floor 1');
});

test('an equation in a round that is still open leads to x, not to a second equals sign', async () => {
  const server = await openServer();
  const kratos = server.member('Kratos');
  await kratos.answer(await kratos.command('quiz', { topic: 'equations' }), -4040);
  expect(textOf(await kratos.command('history'))).toContain('` → x = 🔒');
});
