import { expect, test } from '@jest/globals';
import { translatorFor } from '../../src/locales/languages.ts';
import { openPage } from './setup.ts';

test('a teacher picks a file, sets it as homework, and skips past its due time', async () => {
  const { tab } = await openPage();
  const { page } = tab;
  await tab.playAs('Freya');
  await tab.box.fill('/list import name:Shapes file:');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('option', { name: 'Choose a file' }).click(),
  ]);
  const buffer = Buffer.from('question,answer\nSides of a hexagon?,6\n');
  await Promise.all([
    page.waitForResponse(/suggest.*shapes\.csv/),
    chooser.setFiles({ name: 'shapes.csv', mimeType: 'text/csv', buffer }),
  ]);
  const preview = await tab.type(await tab.box.inputValue());
  expect(await preview.innerText()).toContain('Sides of a hexagon?');
  await tab.press(preview, 'Save');

  const card = await tab.type('/homework set questions:1 due:today list:Shapes');
  await page.getByRole('button', { name: 'Skip ahead' }).click();
  await Promise.all([page.waitForResponse(/skip/), page.getByRole('button', { name: '+1 day' }).click()]);
  await page.keyboard.press('Escape');
  await tab.playAs('Atreus');
  await tab.press(card, 'Start');
  expect(await tab.messages.last().innerText()).toContain('⏰ late');
});

test('a member’s language is theirs alone, and the header fits a narrow phone', async () => {
  const { tab } = await openPage();
  await tab.page.setViewportSize({ width: 320, height: 640 });
  const language = tab.page.getByRole('combobox', { name: 'language' });
  await Promise.all([tab.page.waitForResponse(/language/), language.selectOption('de')]);
  expect(await (await tab.type('/history')).innerText()).toContain(translatorFor('de')('history.empty'));
  expect(await tab.page.evaluate('document.documentElement.scrollWidth')).toBe(320);

  await tab.playAs('Atreus');
  expect(await (await tab.type('/history')).innerText()).toContain('Nothing here yet');
});
