import { describe, expect, test } from '@jest/globals';
import { english } from '../../src/locales/en/index.ts';
import { LANGUAGES } from '../../src/locales/languages.ts';
import { faultsOf } from './faults.ts';

test.each(Object.entries(LANGUAGES))(
  'the catalogue %s has each English message, with its values, and no other',
  (_id, { catalogue }) => {
    expect(faultsOf(catalogue, english)).toEqual([]);
  },
);

describe('a fault is named by its key:', () => {
  const original = {
    greeting: 'Hello {name}, try `/duel`',
    score: '{count, plural, one {# point} other {# points}} {period, select, week {this week} other {ever}}',
  };

  test.each([
    ['a missing message', { greeting: undefined }, 'greeting is missing'],
    ['an empty one', { greeting: '' }, 'greeting is missing'],
    ['one that English lacks', { farewell: 'Tschüss' }, 'farewell is not an English message'],
    ['one that does not parse', { greeting: 'Hallo {name, probier `/duel`' }, 'greeting does not parse'],
    ['a renamed placeholder', { greeting: 'Hallo {Name}, probier `/duel`' }, 'greeting has'],
    ['a placeholder that an apostrophe swallows', { greeting: "Salut l'{name}, essaie `/duel`" }, 'greeting has'],
    ['a number that is not declared', { score: '{count} {period, select, week {Woche} other {immer}}' }, 'score has'],
    ['a stray number style', { score: '{count, number, ::.0} {period, select, week {a} other {b}}' }, 'score has'],
    ['a translated branch', { score: '{count, number} {period, select, Woche {Woche} other {immer}}' }, 'score has'],
    ['a translated command', { greeting: 'Hallo {name}, probier `/duell`' }, 'greeting has'],
  ])('%s', (_what, change, fault) => {
    expect(faultsOf({ ...original, ...change }, original)).toEqual([expect.stringContaining(fault)]);
  });

  test('but a language may need a plural where English does not, or do without', () => {
    expect(faultsOf({ ...original, score: '{count, number} {period, select, week {a} other {b}}' }, original)).toEqual(
      [],
    );
  });
});
