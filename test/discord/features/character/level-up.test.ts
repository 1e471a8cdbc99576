import { expect, test } from '@jest/globals';
import { levelUpView } from '../../../../src/discord/features/character/level-up.ts';
import { sampleSheet } from '../../../../src/discord/features/character/screens.ts';
import { SAMPLES } from '../../../../src/discord/gallery/sample.ts';
import { CLASSES } from '../../../../src/game/duel/classes.ts';
import { DEFAULT_TRANSLATOR as t } from '../../../../src/locales/languages.ts';

const textAt = (level: number) =>
  levelUpView(t, { ...sampleSheet(SAMPLES.ordinary), level })
    .parts.filter((part) => typeof part === 'string')
    .join('\n');

test('a level-up says what it opened', () => {
  expect(textAt(CLASSES.knight.level)).toMatch(/New class: \*\*Knight.*open up to floor \d+.*New title/s);
  expect(textAt(11)).toMatch(/New relic in the Spire: \*\*Red Crayon.*start with 152 health/s);
});

test('every level-up names a later level that brings something, until none does', () => {
  const levels = Array.from({ length: 60 }, (_, index) => index + 2);
  const named = levels.map((level) => Number(/🔜 Level (\d+)/.exec(textAt(level))?.[1]));
  const last = Math.max(...named.filter(Boolean));
  expect(levels.filter((level, index) => level < last && !(named[index] > level))).toEqual([]);
  expect(levels.filter((level) => level >= last !== textAt(level).includes('badges are still to earn'))).toEqual([]);
});
