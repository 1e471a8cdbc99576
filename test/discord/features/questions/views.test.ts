import { expect, test } from '@jest/globals';
import { mathsText } from '../../../../src/discord/features/questions/maths.ts';
import {
  briefSolution,
  choiceButtons,
  hintText,
  slipText,
  valueText,
  workedSolution,
} from '../../../../src/discord/features/questions/views.ts';
import { english } from '../../../../src/locales/en/index.ts';
import { DEFAULT_TRANSLATOR as t } from '../../../../src/locales/languages.ts';
import { createTranslator } from '../../../../src/locales/translator.ts';
import { ask } from '../../../game/questions/samples.ts';

test.each([
  ['672 − 193', 'Round and adjust: `672 − 200 + 7` = `472 + 7` = `479`'],
  ['48 × 31', 'Split: `48 × 30 + 48` = `1440 + 48` = `1488`'],
  ['7 × 8', 'From the fives: `5 × 8 + 2 × 8` = `40 + 16` = `56`'],
  ['2573 ÷ 67', 'Chunk: `67 × 30 = 2010`, 563 left; `67 × 8 = 536`, 27 left, under half of 67, so 38'],
  ['3277 ÷ 56', 'Chunk: `56 × 50 = 2800`, 477 left; `56 × 8 = 448`, 29 left, over half of 56, so 58 rounds up to 59'],
])('%s is worked as %s', (words, working) => {
  expect(briefSolution(t, ask(words)).split('\n-# ')[1]).toBe(working);
  expect(workedSolution(t, ask(words)).replaceAll('\n-#', '')).toContain(working.replace(';', ''));
});

test('steps too long for one line of a phone take a line each', () => {
  expect(workedSolution(t, ask('57 × 34')).split('\n')).toEqual([
    '`57 × 34` = **1938**',
    '-# Split:',
    '-# = `57 × 30 + 57 × 4`',
    '-# = `1710 + 228`',
    '-# = `1938`',
  ]);
});

test('a method of one step is put in words', () => {
  expect(workedSolution(t, ask('7 × 10'))).toMatch(/\*\*70\*\*\n-# Move the digits:\n-# For each zero/);
});

test('a hint names the method and gives its first line', () => {
  expect(hintText(t, ask('672 − 193'))).toMatch(/^💡 \*\*Round and adjust\.\*\* [^\d]+\n= `672 − 200 \+ 7`$/);
});

test('a question stored with only its lines keeps them, and can be hinted', () => {
  const question = { ...ask('2 − 6 × 7'), method: { id: 'written', steps: ['2 − 42', '−40'] } };
  expect(workedSolution(t, question)).toBe('`2 − 6 × 7` = **−40**\n-# = 2 − 42\n-# = −40');
  expect(hintText(t, question)).toContain('`2 − 42`');
});

test('a slip is named, and any other wrong answer is not', () => {
  const question = ask('3 + 5 × 2 − 1');
  expect(slipText(t, question, '15')).toContain('15 is what working left to right gives: × comes before +');
  expect(slipText(t, question, '14')).toBe('');
});

test('choice buttons carry values in their labels, and only places in their ids', () => {
  const buttons = choiceButtons(t, 'quiz', { gameId: 'g', step: 2 }, ask('2 − 9'), ['-9', '-7', '7', '9']);
  expect(buttons.map(({ label }) => label)).toEqual(['−9', '−7', '7', '9']);
  expect(buttons.map(({ id }) => id)).toEqual([0, 1, 2, 3].map((place) => `1:quiz:g:2:choose${place}`));
});

test('another language needs only its catalogue', () => {
  const german = createTranslator('de', { ...english, 'maths.of': '{share} von {amount}' });
  expect(['0.4 × 1.5', '12.5% of 80'].map((text) => mathsText(german, text))).toEqual([
    '`0,4 × 1,5`',
    '`12,5\u00a0% von 80`',
  ]);
  expect(valueText(german, { form: 'decimal' }, '-0.0625')).toBe('−0,0625');
});
