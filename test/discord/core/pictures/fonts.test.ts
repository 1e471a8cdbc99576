import { expect, test } from '@jest/globals';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { drawPicture } from '../../../../src/discord/core/pictures/canvas.ts';
import { openFonts } from '../../../../src/discord/core/pictures/font.ts';
import { drawableText, widthOf, write } from '../../../../src/discord/core/pictures/text.ts';

async function withPen(use) {
  let result: unknown;
  await drawPicture('#ffffff', (pen) => {
    result = use(pen);
  });
  return result;
}

test('a font is loaded once, when a name first needs it', () => {
  // The registry outlives a test file, so what it holds says nothing.
  const loaded: string[] = [];
  const register = (font, family) => loaded.push(family) && GlobalFonts.register(font, family);
  const { canDraw } = openFonts({ register }, createCanvas(1, 1).getContext('2d'));
  const loadedBy = (name) => {
    loaded.length = 0;
    canDraw(name);
    return [...loaded];
  };
  expect(loaded.filter((family) => /Arabic|Devanagari|Thai/.test(family))).toEqual([]);
  expect(['Nguyễn × Зоя…', 'น้ำผึ้ง', 'ปู่', 'ليلى प्रिया'].map(loadedBy)).toEqual([
    [],
    ['Sumdown Thai'],
    [],
    ['Sumdown Arabic', 'Sumdown Devanagari'],
  ]);
});

test.each(['ليلى', 'مُحَمَّد', 'علی\u200cرضا', 'ٹیپو', 'प्रिया क्षत्रिय', 'ज़ोया', 'น้ำผึ้ง', 'ปู่', 'Ali علي'])(
  '%s is drawn whole',
  async (name) => {
    expect(await withPen((pen) => drawableText(name, pen.canDraw))).toBe(name.normalize());
  },
);

test.each([
  ['Arabic letters join', 'سسسسسسسس'],
  ['Devanagari consonants form a conjunct', 'क्ष'],
])('%s', async (_, name) => {
  const [shaped, apart] = await withPen((pen) =>
    [name, [...name].join('\u200c')].map((each) => widthOf(pen, each, 50)),
  );
  expect(shaped).toBeLessThan(0.8 * apart);
});

test('an Arabic name starts on the right, and is cut on the left', async () => {
  const [left, right] = await withPen((pen) => {
    pen.clearRect(0, 0, 400, 200);
    const width = write(pen, 'ا'.repeat(80), [0, 100], { maxWidth: 300 });
    // An alef is a tall stroke, and the ellipsis lies on the line.
    return [0, width - 12].map((x) => pen.getImageData(x, 80, 12, 18).data.some(Boolean));
  });
  expect({ left, right }).toEqual({ left: false, right: true });
});

test.each([
  ['a character that no font has', 'Zo\u0378'],
  ['the same among Arabic letters', 'لي\u0378لى'],
  ['a letter with a mark from another font', 'क\u064e'],
  ['a letter with marks from two other fonts', 'a\u094d\u0651'],
])('%s would be a box, and is known to be', async (_, name) => {
  expect(await withPen((pen) => pen.canDraw(name))).toBe(false);
});
