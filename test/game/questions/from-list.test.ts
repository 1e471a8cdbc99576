import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { choicesFor, judgeChoice } from '../../../src/game/questions/choices.ts';
import { fromList } from '../../../src/game/questions/from-list.ts';
import { judge } from '../../../src/game/questions/judge.ts';
import { placeTyped } from '../../../src/game/questions/list-choices.ts';
import { Random } from '../../../src/game/random.ts';

const accepting = (...answers) => fromList('L', { kind: 'typed', text: '?', answers });
const mark = (question, typed: string, locale = 'en-US') => {
  const judged = judge(question, typed, locale);
  return judged.ok ? judged.correct : judged.cause;
};

describe('a typed answer', () => {
  test.each([
    ["crème d'or", true],
    ['  CRÈME   D’OR ', true],
    ["cre\u0300me\u00a0d'or", true],
    ["creme d'or", false],
    ["crèmed'or", false],
    ['six', true],
    ['6.0', true],
    ['12/2', true],
    ['2 × 3', false],
    [' \u200f ', 'blank'],
  ])('where words may be right: %j is %s', (typed, outcome) => {
    expect(mark(accepting({ text: "Crème d'or" }, { text: 'Six' }, { text: '6', value: '6' }), typed)).toBe(outcome);
  });

  test.each([
    ['1/4', 'en-US', true],
    ['25%', 'en-US', true],
    ['.250', 'en-US', true],
    ['0,25', 'de', true],
    ['¼', 'fr', true],
    ['25', 'en-US', false],
    ['0.2500001', 'en-US', false],
    ['a quarter', 'en-US', 'notANumber'],
    ['1 - 0.75', 'en-US', 'expression'],
  ])('where a number is wanted: %j in %s is %s', (typed, locale, outcome) => {
    expect(mark(accepting({ text: '0.25', value: '1/4' }), typed, locale)).toBe(outcome);
  });

  test('is compared with the value that the file meant, or with its very text', () => {
    const question = accepting({ text: '1,250', value: '5/4' });
    expect(['1.25', '1250', '1,250'].map((typed) => mark(question, typed))).toEqual([true, false, true]);
  });

  test('is kept as one storable line of at most 100 characters, whatever it holds', () => {
    const unit = fc.oneof(
      fc.constantFrom('\0', '\n', '\ud83d', '\u202e', '😀', '1', '/'),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (typed) => {
        const judged = judge(accepting({ text: 'x' }), `a${typed}`, 'en-US');
        expect(judged.given).toMatch(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]+$/u);
        expect(judged.given.length).toBeLessThanOrEqual(100);
      }),
      { seed: 1 },
    );
  });
});

describe('choices', () => {
  const choices = ['Co', 'CO', 'Cu', 'C'].map((text, place) => ({ text, right: place % 2 === 0 }));
  const question = fromList('L', { kind: 'choice', text: 'Which are metals?', choices });

  test('stand in each order about equally often, and each right one is right', () => {
    const random = Random.fromSeed(1);
    const orders = new Map<string, number>();
    for (let draw = 0; draw < 2400; draw++) {
      const shown = choicesFor(random, question, 'typed');
      orders.set(shown.join(), (orders.get(shown.join()) ?? 0) + 1);
      if (draw < 24)
        expect(shown.filter((_, place) => judgeChoice(question, shown, place).correct).sort()).toEqual(['Co', 'Cu']);
    }
    expect(orders.size).toBe(24);
    expect([...orders.values()].filter((times) => times < 65 || times > 135)).toEqual([]);
  });

  test('can be typed, by their letter only where the buttons show letters', () => {
    expect(['CO', 'cu', 'c', 'b'].map((typed) => placeTyped(['Co', 'CO', 'Cu', 'C'], typed))).toEqual([1, 2, 3, -1]);
    const long = ['B', 'A choice that is too long for a button'];
    expect([' b', long[1], 'C'].map((typed) => placeTyped(long, typed))).toEqual([1, 1, 2]);
    expect(judgeChoice(question, long, 2)).toBeUndefined();
  });
});
