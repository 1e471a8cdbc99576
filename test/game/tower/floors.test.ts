import { expect, test } from '@jest/globals';
import { titleFor } from '../../../src/game/character/titles.ts';
import { FLOORS, nextFloor } from '../../../src/game/tower/floors.ts';
import { DEFAULT_TRANSLATOR as t } from '../../../src/locales/languages.ts';

test('twenty floors open in order, from level 1 to level 10', () => {
  const levels = FLOORS.map(({ level }) => level);
  expect(FLOORS.map(({ number }) => number)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
  expect(levels).toEqual(levels.toSorted((a, b) => a - b));
  expect([levels[0], levels[19]]).toEqual([1, 10]);
});

test.each(['id', 'emoji', 'mind'] as const)('no two foes share their %s', (key) => {
  expect(new Set(FLOORS.map((floor) => JSON.stringify(floor[key]))).size).toBe(FLOORS.length);
});

test.each(['name', 'line', 'style'])('no two foes share their %s', (part) => {
  expect(new Set(FLOORS.map(({ id }) => t(`foe.${id}.${part}`))).size).toBe(FLOORS.length);
});

test('the foes go from frail and foolish to full health and hard, never beyond what a character has', () => {
  expect(FLOORS[0].health).toBeLessThanOrEqual(50);
  expect(FLOORS[0].mind.difficulty).toBe('easy');
  expect(FLOORS[19]).toMatchObject({ health: 100, mana: 50, mind: { difficulty: 'hard' } });
  expect(FLOORS.filter(({ health, mana }) => health > 100 || mana > 50)).toEqual([]);
});

test('a title lasts until a level brings the next', () => {
  expect([1, 6, 7, 8, 999].map((level) => t(`title.${titleFor(level)}`))).toEqual([
    'Finger Counter',
    'Knight of the Times Table',
    'Knight of the Times Table',
    'Great Divider',
    'Beyond Measure',
  ]);
});

test('the next floor is the one above those cleared', () => {
  expect([0, 19].map((cleared) => nextFloor(cleared).number)).toEqual([1, 20]);
});
