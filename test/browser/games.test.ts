import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { openPage } from './setup.ts';
import { PHONE } from './visit.ts';

test('a newcomer is in a duel after one tap, with nothing wider than a phone', async () => {
  const { tab } = await openPage();
  await tab.acting(() => tab.page.getByRole('button', { name: 'Fight the computer' }).tap());
  const board = await tab.newest();
  await tab.press(board, 'Strike');
  expect(await board.innerText()).toContain('Kratos attacked Computer');
  for (const box of ['html', 'main']) expect(await tab.page.locator(box).evaluate((it) => it.scrollWidth)).toBe(380);
});

test('a teacher picks a file, sets it as homework, and reads what a pupil answered', async () => {
  const { tab } = await openPage();
  await tab.playAs('Freya');
  await tab.box.fill('/list import name:Week 3 file:');
  const [picker] = await Promise.all([
    tab.page.waitForEvent('filechooser'),
    tab.page.getByRole('option').filter({ hasText: 'Choose a file' }).click(),
  ]);
  const buffer = Buffer.from('question,answer,wrong 1\nWhich is prime?,17,21');
  await picker.setFiles({ name: 'week3.csv', mimeType: 'text/csv', buffer });
  await tab.page.waitForFunction('document.querySelector("[role=combobox]").value.includes("week3.csv")');
  await tab.press(await tab.type(await tab.box.inputValue()), 'Save');
  const card = await tab.type('/homework set questions:1 due:friday list:Week 3 role:@Class 7B');

  await tab.playAs('Atreus');
  await tab.press(card, 'Start');
  await tab.press(await tab.newest(), '21');
  await tab.playAs('Freya');
  expect(await (await tab.type('/report')).innerText()).toMatch(/0\/1 Atreus.*Which is prime\? → 17.*answered 21/s);
});

test('two members fight a duel to its end, each in a tab of their own', async () => {
  const { tab: kratos, openTab } = await openPage();
  const atreus = await openTab('Atreus');
  const board = await kratos.type('/duel opponent:Atreus mode:classic');
  await atreus.press(atreus.messages, 'Accept');

  for (let turn = 0; turn < 19; turn++) {
    const [mover, name] = turn % 2 === 0 ? [kratos, 'Kratos'] : [atreus, 'Atreus'];
    await mover.messages.getByText(`${name}’s turn`).waitFor();
    await mover.press(mover.messages, 'Attack');
  }
  expect(await board.innerText()).toMatch(/Atreus loses!.*10\/100.*\b0\/100/s);
  await atreus.messages.getByText('Atreus loses!').waitFor();
});

test('two members play a quiz, down to its podium and its file', async () => {
  const { tab } = await openPage();
  const round = await tab.type('/quiz rounds:1 seconds:10');
  await tab.press(round, 'Answer');
  await tab.answer(1);
  expect(await tab.messages.last().innerText()).toContain('Better luck next time :)');
  await tab.playAs('さくら');
  await tab.press(round, 'Answer');
  await tab.answer();
  expect(await tab.messages.last().innerText()).toContain('Well Done!');

  await tab.wait(16);
  const podium = tab.messages.filter({ hasText: 'さくら wins the quiz!' });
  const picture = podium.getByRole('img', { name: 'Place 1: さくら' });
  expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(768);

  await tab.press(podium, 'Results');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.page.getByRole('link').click()]);
  expect(download.suggestedFilename()).toBe('quiz-results.csv');
  expect(await readFile(await download.path(), 'utf8')).toMatch(/1,さくら,1.*Kratos,0/s);
});

test('practice is played in a message that nobody else sees', async () => {
  const { tab } = await openPage();
  const practice = await tab.type('/practice');
  expect(await practice.innerText()).toMatch(/WELCOME, Kratos.*Only you can see this/s);
  await tab.press(practice, 'Answer');
  await tab.answer();
  expect(await practice.innerText()).toMatch(/Well Done!.*Question 2/s);

  await tab.playAs('Atreus');
  expect(await tab.messages.count()).toBe(0);
  await tab.playAs('Kratos');
  await tab.press(practice, 'Stop');
  expect(await practice.innerText()).toContain('1 of 1 right');
});

test('a sprint’s form takes blanks, and keeps what was typed when it comes back', async () => {
  const { tab } = await openPage();
  const card = await tab.type('/sprint');
  await tab.press(card, 'Start');
  await tab.press(card, 'Answer');
  await tab.form.getByRole('textbox').nth(1).fill('1 + 1');
  await tab.acting(() => tab.page.keyboard.press('Enter'));
  await tab.press(card, 'Answer');
  const typed = await tab.form.getByRole('textbox').evaluateAll((inputs) => inputs.map(({ value }) => value));
  expect(typed).toEqual(['', '1 + 1', '', '', '']);
});

test('no line of the cow wraps at 320 px, whatever the name', async () => {
  const { tab } = await openPage({ ...PHONE, viewport: { width: 320, height: 568 } });
  for (const name of ['Kratos', 'W'.repeat(32), 'さ'.repeat(32), '🐉'.repeat(32)]) {
    await tab.type(`/character rename name:${name}`);
    const cow = (await tab.type('/practice')).locator('pre');
    expect(await cow.innerText()).toContain(name.slice(0, 6));
    const [wrapped, unwrapped] = await cow.evaluate((block) =>
      ['pre-wrap', 'pre'].map((whiteSpace) => Object.assign(block.style, { whiteSpace }) && block.scrollHeight),
    );
    expect(wrapped).toBeLessThanOrEqual(unwrapped);
  }
});
