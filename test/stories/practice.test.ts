import { describe, expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { labelsOf, openWithMembers } from '../support/play.ts';
import { questionOn, solve } from '../support/solve.ts';
import { answersOf, characterOf, expectRefused, plantCharacter, plantState, rowsOf } from '../support/stored.ts';

async function answerRightly(player, opened, times: number) {
  let shown = opened;
  for (let answered = 0; answered < times; answered++) shown = await player.answer(shown, solve(shown));
  return shown;
}

describe('a sitting', () => {
  test('opens privately with a cow that welcomes the player and knows their score', async () => {
    const { server, kratos } = await openWithMembers();
    await plantCharacter(server, kratos, { score: 42 });
    const practice = await kratos.command('practice');
    expect(practice.isPrivate).toBe(true);
    expect(textOf(practice)).toMatch(/WELCOME, Kratos.*Score: 42.*\(oo\)/s);
    expect(labelsOf(practice)).toEqual(['Answer', 'Hint', 'Skip', 'Stop']);
  });

  test('gives the verdict, the steps and the next question together, on one message', async () => {
    const { server, kratos } = await openWithMembers();
    const practice = await kratos.command('practice');
    const question = {
      text: '2 + 3 × 4 − 5',
      answer: '9',
      method: { id: 'inOrder', expression: [2, '+', 3, '×', 4, '−', 5] },
    };
    await plantState(server, 'Practice', (sitting) => Object.assign(sitting.question, question));
    const wrong = await kratos.answer(practice, 15);
    expect(textOf(wrong)).toMatch(/Better luck next time :\).*2 \+ 12 − 5.*14 − 5/s);
    expect((await characterOf(server, kratos)).score).toBe(0);

    expect(textOf(await kratos.answer(wrong, solve(wrong)))).toContain('Well Done!');
    expect((await characterOf(server, kratos)).score).toBe(1);
    expect(server.channel.messagesFor(kratos)).toHaveLength(1);
  });

  test('has no timer, and outlives a restart', async () => {
    const { server, kratos } = await openWithMembers();
    const form = await kratos.press(await kratos.command('practice'), 'Answer');
    await server.restart({ downForSeconds: 3600 });
    expect(textOf(await kratos.submit(form, solve(form)))).toContain('Well Done!');
  });

  test('is summed up by Stop', async () => {
    const { server, kratos } = await openWithMembers();
    const fourth = await answerRightly(kratos, await kratos.command('practice', { topic: 'powers' }), 3);
    const summary = await kratos.press(await kratos.answer(fourth, solve(fourth) + 1), 'Stop');
    expect(textOf(summary)).toMatch(/3 of 4 right.*1 missed question/s);
    expect(textOf(summary)).toContain(`+${(await characterOf(server, kratos)).xp} XP`);
    expect(textOf(await kratos.press(summary, 'Again'))).toMatch(/powers/i);
  });

  test('counts nothing from a form whose question or sitting is over', async () => {
    const { server, kratos } = await openWithMembers();
    const practice = await kratos.command('practice');
    const first = await kratos.press(practice, 'Answer');
    const next = await kratos.submit(first, solve(first));
    await expectRefused(server, () => kratos.submit(first, solve(first)), /already answered/);

    const second = await kratos.press(next, 'Answer');
    const newer = await kratos.command('practice');
    await expectRefused(server, () => kratos.submit(second, solve(second)), /is over/);
    await expectRefused(server, () => kratos.press(practice, 'Stop'), /is over/);
    await kratos.press(newer, 'Stop');
    await expectRefused(server, () => kratos.press(newer, 'Answer'), /is over/);
  });
});

describe('an older card', () => {
  test('is brought up to date, instead of opening a question that it does not show', async () => {
    const { kratos } = await openWithMembers();
    const old = await kratos.command('practice');
    const current = await kratos.command('answer', { value: `${solve(old)}` });
    const pressed = await kratos.press(old, 'Answer');
    expect(pressed).toMatchObject({ kind: 'update', message: { id: old.message.id } });
    expect(textOf(pressed)).toContain('out of date');
    expect(questionOn(pressed)).toBe(questionOn(current));
    expect(questionOn(await kratos.press(pressed, 'Answer'))).toBe(questionOn(current));
  });

  test('has its sitting summed up by the /practice that replaces it', async () => {
    const { kratos } = await openWithMembers();
    await answerRightly(kratos, await kratos.command('practice', { topic: 'powers' }), 2);
    expect(textOf(await kratos.command('practice'))).toMatch(/last sitting.*2 of 2 right.*Powers skill.*Question 1/s);
    expect(textOf(await kratos.command('practice'))).not.toContain('last sitting');
  });
});

test.each(['tower', 'duel'])('practice during a /%s fight says why it heals nothing there', async (command) => {
  const { kratos } = await openWithMembers();
  const before = await answerRightly(kratos, await kratos.command('practice'), 1);
  expect(textOf(before)).not.toContain('fight');
  await kratos.command(command);
  expect(textOf(await answerRightly(kratos, before, 1))).toMatch(/heal nothing in a fight/);
});

describe('learning', () => {
  test('a miss that is answered right elsewhere does not come back', async () => {
    const { server, kratos } = await openWithMembers();
    const practice = await kratos.command('practice');
    await kratos.press(await kratos.answer(practice, -4040), 'Stop');
    const [{ question }] = await answersOf(server, kratos);
    const round = await kratos.command('quiz');
    await plantState(server, 'Quiz', (quiz) => Object.assign(quiz, { question }));
    await kratos.answer(round, solve(practice));
    expect(await rowsOf(server, 'Miss')).toEqual([]);
    expect(await answersOf(server, kratos)).toMatchObject([{ repeated: 0 }, { correct: 1, repeated: 1 }]);
  });

  test('a missed question comes back after growing gaps, until it is got right', async () => {
    const { server, kratos } = await openWithMembers();
    let shown = await kratos.command('practice');
    const hard = questionOn(shown);
    const askedAs = [];
    for (let number = 1; number <= 30; number++) {
      const isHard = questionOn(shown) === hard;
      if (isHard) askedAs.push(number);
      shown = await kratos.answer(shown, solve(shown) + Number(isHard && askedAs.length < 4));
    }
    expect(askedAs).toEqual([1, 5, 12, 25]);
    expect(await rowsOf(server, 'Miss')).toEqual([]);
  });

  test('skill is kept for each topic, and the questions follow it', async () => {
    const { server, kratos } = await openWithMembers();
    const lastLevel = async () => (await answersOf(server, kratos)).at(-1).question.level;
    await answerRightly(kratos, await kratos.command('practice', { topic: 'addition' }), 12);
    let shown = await kratos.command('practice', { topic: 'division' });
    for (let missed = 0; missed < 3; missed++) shown = await kratos.answer(shown, 1_000_000);
    const inDivision = await lastLevel();

    await answerRightly(kratos, await kratos.command('practice', { topic: 'addition' }), 1);
    expect(await lastLevel()).toBeGreaterThan(inDivision + 2);
    const skills = (await rowsOf(server, 'Skill')).map(({ topic, correct, answered }) => [topic, correct, answered]);
    expect(skills).toEqual([
      ['addition', 13, 13],
      ['division', 0, 3],
    ]);
  });
});

describe('typed answers', () => {
  test('a negative answer is right with any dash', async () => {
    const { server, kratos } = await openWithMembers();
    await kratos.command('practice');
    for (const value of ['-40', '−40', '– 40']) {
      await plantState(server, 'Practice', ({ question }) =>
        Object.assign(question, { text: '2 − 42', answer: '-40' }),
      );
      expect(textOf(await kratos.command('answer', { value }))).toContain('Well Done!');
    }
    expect((await answersOf(server, kratos)).map(({ given }) => given)).toEqual(['-40', '-40', '-40']);
  });

  test('1.000 is a thousand in German, and in English costs no try', async () => {
    const { server, kratos } = await openWithMembers();
    const german = server.member('Brok', { locale: 'de' });
    await german.submit(await german.press(await german.command('practice'), 'Antworten'), '1.000');
    expect(await answersOf(server, german)).toMatchObject([{ given: '1000' }]);

    const practice = await kratos.command('practice');
    const refusal = await expectRefused(server, () => kratos.answer(practice, '1.000'), /ambiguous/);
    expect(textOf(await kratos.answer(refusal, solve(practice)))).toContain('Well Done!');
  });
});

test('practice during a duel says whose health it healed, and offers no tower', async () => {
  const { server, kratos } = await openWithMembers();
  await plantCharacter(server, kratos, { health: 30 });
  await kratos.command('duel');
  const card = await answerRightly(kratos, await kratos.command('practice'), 1);
  expect(textOf(card)).toMatch(/now 40.*your sheet’s/s);
  expect(labelsOf(card)).not.toContain('Tower');
});
