import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { drawPicture } from '../../../../src/discord/core/pictures/canvas.ts';
import { drawableText, write } from '../../../../src/discord/core/pictures/text.ts';

/** On a host with no fonts of its own. */
const drawn = (name) => drawableText(name, (text) => /^[ -\u0377\u037a-\u04ff\u1e00-\u1eff]*$/.test(text));

test.each(['Kratos', 'Zoë', 'Łukasz', 'Nguyễn', 'Дмитрий', 'Ωμέγα', '<@1> **x**'])('%s is drawn as it is', (name) => {
  expect(drawn(name)).toBe(name);
});

test.each([
  ['Japanese', 'さくら'],
  ['Arabic', 'ليلى'],
  ['a mix of scripts', 'Kratosさん'],
  ['emoji with no letters', '🔥_🔥'],
  ['a gap within a script the font has', 'ἀρετή'],
  ['piled accents', 'x\u0301\u0302\u0303'],
  ['an invisible character', '\u200b'],
  ['half a surrogate pair', '\ud83d'],
  ['nothing but spaces', '  '],
])('%s is left out', (_, name) => {
  expect(drawn(name)).toBe('');
});

test.each([
  ['Kratos 🔥', 'Kratos'],
  ['⚔️Kratos👨‍👩‍👧 II!', 'Kratos II!'],
  ['【Kratos】🇬🇷', 'Kratos'],
  ['Kratos\u3164II', 'Kratos II'],
  ['𝓚𝓻𝓪𝓽𝓸𝓼', 'Kratos'],
])('%s is drawn without its ornaments', (name, rest) => {
  expect(drawn(name)).toBe(rest);
});

test.each(['さくら姫', 'น้ำผึ้ง', 'مُحَمَّد', 'Mimir 🔥'])('%s is drawn whole where the fonts have it', (name) => {
  expect(drawableText(name, () => true)).toBe(name.normalize());
});

test('Thai tone marks do not pile up either', () => {
  expect(drawableText(`ก${'\u0e49'.repeat(4)}`, () => true)).toBe('');
});

test('loose accents join their letters, and a name stays on one line', () => {
  expect(drawn(' Zoe\u0308\nLee ')).toBe('Zoë Lee');
});

test('the canvas can draw every sign that the pictures use, and knows a missing glyph', async () => {
  await drawPicture('#ffffff', (pen) => {
    expect([...'+−×÷=%±√∞πΣΔ≈²–…\u0379'].filter((sign) => !pen.canDraw(sign))).toEqual(['\u0379']);
  });
});

test('written text is never wider than its room', async () => {
  const lines = fc.sample(fc.tuple(fc.string({ maxLength: 200, size: 'max' }), fc.integer({ min: 40, max: 700 })), {
    seed: 1,
    numRuns: 100,
  });
  let spare: number[] = [];
  await drawPicture('#ffffff', (pen) => {
    spare = lines.map(([text, maxWidth]) => maxWidth - write(pen, text, [0, 50], { size: 56, maxWidth }));
  });
  expect(spare.filter((room) => room >= 0)).toHaveLength(100);
});
