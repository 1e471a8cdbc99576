import { expect, test } from '@jest/globals';
import { DEFAULT_TRANSLATOR, TRANSLATORS } from '../../src/locales/languages.ts';
import { textOf } from '../../src/standin/index.ts';
import { plainWords, pseudo, speakPseudoLanguage } from '../support/pseudo-language.ts';
import { openServer } from '../support/server.ts';

test('a word that is handed to a message stays plain, and one from another message does not', () => {
  const t = pseudo(DEFAULT_TRANSLATOR);
  const games = t.list([t('stopped.duel', { count: 2 }), 'raids']);
  expect(plainWords(t('stopped.games', { games }))).toEqual(['raids']);
});

test('code, links, zones and a member’s words, also cut short, are no bypass', () => {
  const text = '`/duel` https://example.org/a Europe/Berlin Kratos Kra… but `topic`: mixed';
  expect(plainWords(text, new Set(['Kratos']))).toEqual(['but', 'mixed']);
});

test('a story reads as ever, and words that are not from the member’s translator are found', async () => {
  const findBypasses = speakPseudoLanguage();
  const server = await openServer();
  const kratos = server.member('Kratos');
  expect(textOf(await kratos.command('stats'))).toContain('Finger Counter');
  expect(await findBypasses(server.dump)).toEqual([]);

  TRANSLATORS.set('en-US', DEFAULT_TRANSLATOR);
  await kratos.command('stats');
  expect(await findBypasses(server.dump)).toContainEqual(expect.stringMatching(/^Adventurer Finger Counter: in /));
});
