import { describe, expect, test } from '@jest/globals';
import { ask } from '../../src/game/questions/school/ladder.ts';
import { MINUTE } from '../../src/game/time.ts';
import { translatorFor } from '../../src/locales/languages.ts';
import { fileOf, textOf } from '../../src/standin/index.ts';
import { labelsOf } from '../support/play.ts';
import { openServer } from '../support/server.ts';
import { questionOn, solve } from '../support/solve.ts';
import { answersOf, plantState } from '../support/stored.ts';

const [de, es, fr, pt] = ['de', 'es', 'fr', 'pt-BR'].map(translatorFor);

async function openWithTwoLanguages() {
  const server = await openServer();
  const brok = server.member('Brok', { locale: 'de', permissions: ['ManageGuild'] });
  return { server, brok, sindri: server.member('Sindri', { locale: 'es-419' }) };
}

async function answer(player, t, on, value) {
  return player.submit(await player.press(on, t('button.answer')), value);
}

test('each Discord language gets its own words, and one without a catalogue gets English', async () => {
  const server = await openServer();
  const helpIn = async (locale) => textOf(await server.member(locale, { locale }).command('help'));
  const helps = [];
  for (const locale of ['en-US', 'es-ES', 'de', 'fr', 'pt-BR']) helps.push(await helpIn(locale));
  expect(new Set(helps).size).toBe(5);
  expect([await helpIn('ja'), await helpIn('es-419')]).toEqual(helps.slice(0, 2));
});

describe('members with different languages', () => {
  test('share a duel in its starter’s, also after a restart, and are refused in their own', async () => {
    const { server, brok, sindri } = await openWithTwoLanguages();
    const board = await brok.command('duel', { opponent: sindri.raw });
    await sindri.press(board, de('challenge.accept'));
    const seats = () => {
      const pair = [
        { player: brok, t: de },
        { player: sindri, t: es },
      ];
      return textOf(board.latest()).includes(`<@${brok.id}>`) ? pair : pair.reverse();
    };

    for (let turn = 0; turn < 4; turn++) {
      const [mover, waiter] = seats();
      const refusal = await waiter.player.press(board.latest(), de('move.strike.name'));
      expect([refusal.isPrivate, textOf(refusal)]).toEqual([
        true,
        expect.stringContaining(waiter.t('refusal.notYourTurn')),
      ]);
      await mover.player.press(board.latest(), de('move.strike.name'));
      if (turn === 1) await server.restart({ downForSeconds: 60 });
      expect(textOf(board.latest())).toContain(de('mode.tactics.name'));
      expect(labelsOf(board.latest())).toContain(de('board.forfeit'));
    }
  });

  test('share a quiz in its starter’s, also after a restart, and get forms and verdicts in their own', async () => {
    const { server, brok, sindri } = await openWithTwoLanguages();
    await sindri.command('quiz', { rounds: 2, seconds: 5 });
    for (const round of [1, 2]) {
      const shown = server.last();
      expect(textOf(shown)).toContain(es('quiz.round', { round, rounds: 2 }));
      const form = await brok.press(shown, es('button.answer'));
      expect(textOf(form)).not.toEqual(textOf(await sindri.press(shown, es('button.answer'))));
      expect(textOf(await brok.submit(form, solve(shown)))).toContain(de('verdict.right'));
      expect(textOf(await answer(sindri, es, shown, solve(shown)))).toContain(es('verdict.right'));
      await server.restart();
      await server.wait(9);
    }
    expect(labelsOf(server.last())).toContain(es('button.again'));
  });

  test('all read the one that an admin fixes, in a game under way too, until it is auto again', async () => {
    const { server, brok, sindri } = await openWithTwoLanguages();
    const board = await sindri.command('duel');
    await brok.command('admin settings', { language: 'fr' });
    await server.restart();
    await sindri.press(board.latest(), es('move.strike.name'));
    expect(labelsOf(board.latest())).toContain(fr('board.forfeit'));
    expect(textOf(await brok.command('history'))).toContain(fr('history.empty'));

    await brok.command('admin settings', { language: 'auto' });
    expect(textOf(await brok.command('history'))).toContain(de('history.empty'));
  });
});

describe('decimals', () => {
  async function askProduct(server, player, t) {
    const practice = await player.command('practice', { topic: 'decimals' });
    await plantState(server, 'Practice', ({ question }) => Object.assign(question, ask('pointLast', [0.4, 1.5])));
    return player.press(practice, t('button.answer'));
  }

  test('0,4 × 1,5 is shown and 0,6 is read in German, and history follows a change of language', async () => {
    const { server, brok } = await openWithTwoLanguages();
    const form = await askProduct(server, brok, de);
    expect(questionOn(form)).toBe('0,4 × 1,5');
    expect(textOf(await brok.submit(form, '0,6'))).toContain(de('verdict.right'));
    expect(textOf(await brok.submit(await askProduct(server, brok, de), '0,06'))).toContain('60 ÷ 100 = 0,6');
    expect(await answersOf(server, brok)).toMatchObject([{ given: '0.6' }, { given: '0.06' }]);

    const history = async (locale) => {
      brok.raw.locale = locale;
      return brok.command('history');
    };
    const german = await history('de');
    expect(textOf(german)).toMatch(/0,4 × 1,5.*0,6.*0,06/s);
    const csv = fileOf(await brok.press(german, de('button.download')), 'questions.csv').bytes.toString();

    const english = await history('en-GB');
    expect(textOf(english)).toMatch(/Decimals.*0\.4 × 1\.5.*0\.6.*You said `?0\.06/s);
    expect(textOf(english)).not.toMatch(/\d,\d/);
    expect(fileOf(await brok.press(english, 'Download'), 'questions.csv').bytes.toString()).toBe(csv);
  });

  test('a percentage has its sign where the language puts it, and is read as it is shown', async () => {
    const { server, brok } = await openWithTwoLanguages();
    const practice = await brok.command('practice', { topic: 'percentages' });
    const asked = { text: '15% of 80', form: 'percentage', answer: '12' };
    await plantState(server, 'Practice', ({ question }) => Object.assign(question, asked));
    const form = await brok.press(practice, de('button.answer'));
    expect(questionOn(form)).toBe('15\u00a0% von 80');
    expect(textOf(await brok.submit(form, '12\u00a0%'))).toContain(de('verdict.right'));
  });

  test('an answer is read by the member’s own locale, whatever language is fixed', async () => {
    const { server, brok } = await openWithTwoLanguages();
    await brok.command('admin settings', { language: 'pt-BR' });
    const kratos = server.member('Kratos');
    const form = await askProduct(server, kratos, pt);
    expect(questionOn(form)).toBe('0,4 × 1,5');
    expect(textOf(await kratos.submit(form, '0.600'))).toContain(pt('verdict.right'));

    const practice = await brok.command('practice', { topic: 'addition' });
    await answer(brok, pt, practice, '1.000');
    await brok.command('admin settings', { language: 'en' });
    await brok.command('answer', { value: '2.000' });
    expect(await answersOf(server, brok)).toMatchObject([{ given: '1000' }, { given: '2000' }]);
  });
});

test('a teacher names the due day in their language, and a pupil does the homework in theirs', async () => {
  const { server, brok, sindri } = await openWithTwoLanguages();
  const suggested = (due) => brok.suggest('homework set', { due });
  expect((await suggested('morgen'))[0].value).toBe((await suggested('tomorrow'))[0].value);

  const card = await brok.command('homework set', { questions: 1, due: 'morgen' });
  const sheet = await sindri.press(card, de('homework.start'));
  expect(textOf(sheet)).toContain(es('homework.teachersSee'));
  await answer(sindri, es, sheet, solve(sheet));
  await server.restart();
  await server.wait(60);
  expect(textOf(card.latest())).toContain(de('homework.finished', { finished: 1 }));
});

test('a tournament and its matches are in its starter’s language, also after a restart', async () => {
  const { server, brok, sindri } = await openWithTwoLanguages();
  const players = [brok, sindri, server.member('Kratos')];
  const signup = await brok.command('tournament', { starts_in: 5 });
  for (const player of players) await player.press(signup.latest(), de('button.join'));
  await server.restart();
  await server.wait(6);
  await sindri.press(server.last(), de('tournament.ready'));
  expect(labelsOf(await players[2].press(server.last(), de('tournament.ready')))).toContain(de('board.forfeit'));
});

test.each([
  ['quiz', 'button.start'],
  ['raid', 'button.join'],
  ['tournament', 'button.join'],
])('a scheduled %s is in the language of whoever added it', async (game, button) => {
  const { server, brok } = await openWithTwoLanguages();
  const time = new Date(server.clock.now() + MINUTE).toISOString().slice(11, 16);
  await brok.command('schedule add', { game, day: 'daily', time });
  await server.restart();
  await server.wait(61);
  expect(labelsOf(server.last())).toContain(de(button));
  expect(labelsOf(server.last())).toContain(de('button.stop'));
});
