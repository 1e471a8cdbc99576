import { expect, test } from '@jest/globals';
import { Random } from '../../src/game/random.ts';
import { DAY, HOUR } from '../../src/game/time.ts';
import { textOf } from '../../src/standin/index.ts';
import { give, importList, listQuestionOn, openSchool, reportRows, skipAhead } from '../support/homework.ts';
import { practise } from '../support/records.ts';

const LIST = `question,answer,wrong 1,wrong 2
A quarter as a decimal,0.25,,
The shape with six sides,hexagon,,
The prime,17,21,27
Half of 90,45,,
`;

/** The right answer comes first. */
const ANSWERS = {
  'A quarter as a decimal': ['0.25', '0.4'],
  'The shape with six sides': ['Hexagon', 'pentagon'],
  'The prime': ['17', '21'],
  'Half of 90': ['45', '40'],
};

test('a list is imported, quizzed and set; 25 pupils do it over three days and a restart; the report agrees', async () => {
  const { server, admin, teacher, classRole, pupil, set } = await openSchool();
  await admin.command('admin settings', { timezone: 'Europe/Berlin' });
  await importList(teacher, 'Week 3', LIST);
  const pupils = Array.from({ length: 25 }, (_, index) => pupil(`Pupil ${String.fromCharCode(65 + index)}${index}`));
  const random = Random.fromSeed(3);
  const typed = [];
  const answer = (who, shown, source: string, late = false) => {
    const question = listQuestionOn(shown);
    const correct = random.chance(question === 'The prime' ? 0.2 : 0.8);
    const given = ANSWERS[question][correct ? 0 : 1];
    typed.push({
      pupil: who.name,
      source,
      question,
      given,
      correct: correct ? 'yes' : 'no',
      late: late ? 'yes' : 'no',
    });
    return give(who, shown, given);
  };
  const work = async (who, questions: number, late = false) => {
    let sheet = await who.press(card.latest(), 'Start');
    for (let done = 0; done < questions; done++) sheet = await answer(who, sheet, 'homework', late);
  };

  const round = await teacher.command('quiz', { list: 'Week 3', rounds: 1, seconds: 5 });
  expect(textOf(round)).toContain('Teachers see your answers');
  for (const who of pupils.slice(0, 5)) await answer(who, round, 'quiz');
  await server.wait(10);

  const card = await set({ questions: 10, due: 'thursday', list: 'Week 3', role: classRole });
  expect(card.message.pinged).toEqual([classRole.id]);
  // The last second of Thursday in Berlin.
  expect(textOf(card)).toContain(`<t:${Date.parse('2026-03-05T22:59:59Z') / 1000}:F>`);
  expect(textOf(card)).toContain('4 questions');

  for (const who of pupils.slice(0, 10)) await work(who, 4);
  for (const who of pupils.slice(10, 22)) await work(who, 2);
  await practise(pupils[0], '+-+');
  await server.wait(5);
  expect(textOf(card.latest())).toContain('10 have finished');
  expect(card.latest().edits).toBe(1);

  await server.restart({ downForSeconds: (DAY + 10 * HOUR) / 1000 });
  await teacher.press(await teacher.command('list delete', { name: 'Week 3' }), 'Confirm');
  for (const who of pupils.slice(10, 20)) await work(who, 2);
  await skipAhead(server, HOUR);
  expect(textOf(card.latest())).toMatch(/marked late.*20 have finished/s);

  await skipAhead(server, 10 * HOUR);
  for (const who of pupils.slice(20, 22)) await work(who, 2, true);
  for (const who of pupils.slice(22, 24)) await work(who, 4, true);
  await work(pupils[24], 1, true);
  await server.wait(5);
  expect(textOf(card.latest())).toContain('24 have finished');

  const report = await teacher.command('report');
  expect(report.isPrivate).toBe(true);
  const asLines = (rows) =>
    rows
      .map((row) =>
        Object.keys(typed[0])
          .map((column) => row[column])
          .join(),
      )
      .sort();
  expect(asLines(reportRows(report))).toEqual(asLines(typed));
  expect(report.message.attachments.map(({ filename }) => filename)).toEqual([
    'grid1.webp',
    'grid2.webp',
    'report.csv',
  ]);

  const shown = textOf(report).split('\n');
  for (const [index, { name }] of pupils.entries()) {
    const own = typed.filter((row) => row.pupil === name);
    const marks = `**${own.filter(({ correct }) => correct === 'yes').length}/${own.length}**`;
    const notes = `${index >= 20 ? ' ⏰' : ''}${index === 24 ? ' ⏳' : ''}`;
    expect(shown.filter((line) => line.endsWith(`${marks} ${name}${notes}`))).toHaveLength(1);
  }
  const primes = typed.filter(({ question }) => question === 'The prime');
  const missed = primes.filter(({ correct }) => correct === 'no').length;
  expect(shown.slice(shown.indexOf('**Most missed**') + 1).slice(0, 2)).toEqual([
    '❌ The prime → **17**',
    `-# Missed ${missed} of ${primes.length} times · commonest wrong answer: 21`,
  ]);

  const one = await teacher.command('report', { user: pupils[0].raw });
  expect(asLines(reportRows(one))).toEqual(asLines(typed.filter((row) => row.pupil === pupils[0].name)));
}, 60_000);
