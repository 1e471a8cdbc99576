import { describe, expect, test } from '@jest/globals';
import { buttonsOf, fileOf, textOf } from '../../src/standin/index.ts';
import { labelsOf, openWithMembers } from '../support/play.ts';
import { adminOf, csvRows, exportOf } from '../support/records.ts';
import { openClassroom } from '../support/schedules.ts';
import type { Player } from '../support/server.ts';
import { answersOf, characterOf, execute, expectRefused, rowsOf } from '../support/stored.ts';

const REPORTED = 'Teachers see your answers';
const LONG = 'The middle value, once all are in order';
const SHAPES = ['Six sides?,Hexágono|a hexagon,Count the corners.', 'A quarter?,0.25', 'Prime?,17,,21,27,33'];
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Q${index}?,a${index}`);

async function importList(teacher: Player, name: string, rows: string[], open = false) {
  const bytes = Buffer.from(['question,answer,explanation,wrong 1,wrong 2,wrong 3', ...rows].join('\n'));
  const preview = await teacher.command('list import', { name, open, file: { filename: 'list.csv', bytes } });
  await teacher.press(preview, 'Save');
}

async function deleteList(teacher: Player, name: string) {
  await teacher.press(await teacher.command('list delete', { name }), 'Confirm');
}

async function openWithList(rows: string[], open = false, name = 'Shapes') {
  const members = await openWithMembers();
  const teacher = adminOf(members.server);
  await importList(teacher, name, rows, open);
  return { ...members, teacher };
}

const askedOn = (shown) => /^## (.+)$/m.exec(textOf(shown))?.[1];

describe('a quiz from a list', () => {
  test('asks each question of a short list once, through a restart and the list’s deletion, and moves no skill', async () => {
    const { server, teacher, kratos, atreus } = await openWithList(SHAPES);
    const plays = {
      'Six sides?': async (round) => {
        await kratos.answer(round, ' HEXA\u0301GONO ');
        await atreus.command('answer', { value: 'hexagono' });
      },
      'A quarter?': async (round) => {
        expect(textOf(await kratos.answer(round, 'a quarter'))).toContain('did not cost you your try');
        await kratos.answer(round, '1/4');
        await atreus.answer(round, '25%');
      },
      'Prime?': async (round) => {
        expect(buttonsOf(round).map(({ customId }) => customId.split(':').at(-1))).toEqual([
          'choose0',
          'choose1',
          'choose2',
          'choose3',
          'next',
          'stop',
        ]);
        await kratos.press(round, '17');
        await atreus.command('answer', { value: '17' });
      },
    };
    const first = await teacher.command('quiz', { list: 'shapes', rounds: 10, seconds: 5 });
    expect(textOf(first)).toMatch(/Round 1 of 3.*Shapes · all 3 questions/s);
    await deleteList(teacher, 'Shapes');
    await server.restart();

    const reveals = {};
    for (let round = 0; round < 3; round++) {
      const asked = askedOn(server.last());
      expect(textOf(server.last())).toContain(REPORTED);
      await plays[asked](server.last());
      await server.wait(5);
      reveals[asked] = textOf(server.last());
      await server.wait(4);
    }
    expect(reveals['Six sides?']).toMatch(/\*\*Hexágono\*\*\n-# Count the corners\..*1 of 2 right/s);
    expect(textOf(server.last())).toContain('Kratos wins');
    expect(await characterOf(server, kratos)).toMatchObject({ xp: 5 + 5 + 3, score: 3, quizScore: 3, dayPoints: 0 });
    expect((await answersOf(server, atreus)).map(({ given, correct }) => [given, correct]).sort()).toEqual([
      ['17', 1],
      ['25%', 1],
      ['hexagono', 0],
    ]);
    for (const table of ['Skill', 'WeekScore', 'Miss']) expect(await rowsOf(server, table)).toEqual([]);
    await expectRefused(server, () => teacher.press(server.last(), 'Again'), /no list of that name/);
  });

  test('puts long choices behind letters, and gives none away before the reveal', async () => {
    const { server, teacher, kratos } = await openWithList([`Median?,"${LONG}",Sort them first.,The commonest`]);
    const round = await teacher.command('quiz', { list: 'Shapes', seconds: 5 });
    expect(labelsOf(round)).toEqual(['A', 'B', 'Next', 'Stop']);
    const wrong = /\*\*([AB])\*\* · The commonest/.exec(textOf(round))[1];
    expect(textOf(await kratos.command('answer', { value: 'C' }))).toContain('still have your try');
    const verdict = await kratos.command('answer', { value: wrong.toLowerCase() });
    expect(textOf(verdict)).toContain('You said The commonest');

    expect(`${textOf(verdict)}${await everythingShownTo(kratos)}`).not.toMatch(/middle|Sort/);
    await server.wait(5);
    expect(textOf(await kratos.press(verdict, 'Explain'))).toMatch(/middle.*Sort/s);
    expect((await exportOf(kratos)).answers).toMatchObject([{ list: 'Shapes', solution: { answers: [LONG] } }]);
  });
});

async function everythingShownTo(player: Player) {
  const history = await player.command('history');
  const files = [await player.command('privacy export'), await player.press(history, 'Download')];
  const screens = [history, await player.press(history, 'Questions')];
  return [...screens.map(textOf), ...files.map((reply) => fileOf(reply).bytes.toString())].join('\n');
}

test('a quiz that an admin stops in mid-round gives away that round, to those who answered, and no more', async () => {
  const { server, teacher, kratos, atreus } = await openWithList(['A?,secretA', 'B?,secretB', 'C?,secretC']);
  const round = await teacher.command('quiz', { list: 'Shapes' });
  const solution = `secret${askedOn(round)[0]}`;
  const verdict = await kratos.answer(round, 'a guess');
  await teacher.command('admin stop');
  expect(textOf(server.last())).not.toContain('secret');

  const explain = buttonsOf(verdict)[0].customId;
  const help = await atreus.command('help');
  expect(textOf(await atreus.press(help, explain, { force: true }))).not.toContain('secret');
  const unasked = await kratos.press(verdict, explain.replace(':1:explain', ':2:explain'), { force: true });
  const shown = [textOf(unasked), textOf(await kratos.press(verdict, 'Explain')), await everythingShownTo(kratos)];
  expect([...new Set(shown.join().match(/secret\w/g))]).toEqual([solution]);
});

test('a solution that is held back stays out of history and every export until its time', async () => {
  const { server, kratos } = await openWithList([SHAPES[0]], true);
  await kratos.answer(await kratos.command('practice', { list: 'Shapes' }), 'square');
  await execute(server, `UPDATE "Answer" SET "solutionAt" = '${new Date(server.clock.now() + 60_000).toISOString()}'`);
  const early = await everythingShownTo(kratos);
  expect(early).toMatch(/Six sides\? → 🔒 \*shown <t:/);
  expect(early).not.toMatch(/hex|corners/i);
  await server.restart({ downForSeconds: 60 });
  expect(await everythingShownTo(kratos)).toMatch(/\*\*Hexágono\*\*.*Count the corners.*Hexágono\|a hexagon/s);
});

test('only a teacher starts a closed list, by command or by Again, and only a teacher’s quiz is reported', async () => {
  const name = 'Week 1: shapes';
  const { server, teacher, kratos } = await openWithList(SHAPES, true, name);
  const summary = await kratos.press(await kratos.command('practice', { list: name }), 'Stop');
  expect(textOf(await kratos.press(summary, 'Again'))).toContain('Week 1\\: shapes');
  const countdown = await teacher.command('quiz', { list: name, starts_in: 9 });
  expect(textOf(countdown)).toContain(REPORTED);
  const again = await kratos.press(await teacher.press(countdown, 'Stop'), 'Again');
  expect(textOf(again)).not.toContain(REPORTED);
  const podium = await kratos.press(again, 'Stop');
  expect((await rowsOf(server, 'Quiz')).map(({ reported }) => reported).sort()).toEqual([0, 1]);

  await importList(teacher, name, SHAPES, false);
  for (const start of [
    () => kratos.command('quiz', { list: name }),
    () => kratos.command('practice', { list: name }),
    () => kratos.press(podium, 'Again'),
    () => kratos.press(summary, 'Again'),
  ]) {
    await expectRefused(server, start, /Only a teacher/);
  }
  expect(textOf(await teacher.press(podium, 'Again'))).toMatch(/Round 1 of 3.*Teachers see/s);
});

test('a scheduled quiz may ask from a closed list, is reported, and is a teacher’s to hurry or stop', async () => {
  const room = await openClassroom({ time: '2026-03-04T15:59:59Z' });
  const { teacher, pupil } = room;
  await importList(teacher, 'Shapes', SHAPES);
  await room.add({ list: 'Shapes' });
  await room.wait(1);
  expect(textOf(room.last())).toContain(REPORTED);
  await expectRefused(room, () => pupil.press(room.last(), 'Start'), /or a teacher if it was scheduled/);
  const round = await teacher.press(room.last(), 'Start');
  await expectRefused(room, () => pupil.press(round, 'Stop'), /Only whoever started/);
  await teacher.press(round, 'Next');
  const podium = await teacher.press(room.last(), 'Stop');
  expect(await rowsOf(room, 'Quiz')).toMatchObject([{ reported: 1, starterId: null }]);
  await expectRefused(room, () => pupil.press(podium, 'Again'), /Only a teacher/);
});

test('a list is refused beside any option that would choose the questions, and where there is none', async () => {
  const { server, teacher } = await openWithList(SHAPES);
  for (const command of ['quiz', 'practice']) {
    for (const other of [{ topic: 'mixed' }, { table: 7 }, { difficulty: 'easy' }, { answers: 'choices' }]) {
      await expectRefused(server, () => teacher.command(command, { list: 'Shapes', ...other }), /brings its own/);
    }
    await expectRefused(server, () => teacher.command(command, { list: 'Sums' }), /no list of that name/);
  }
});

describe('practice from a list', () => {
  test('brings a miss back, and keeps its questions when the list is replaced', async () => {
    const { server, teacher, kratos } = await openWithList(numbered(5), true);
    let card = await kratos.command('practice', { list: 'Shapes' });
    expect(labelsOf(card)).toEqual(['Answer', 'Skip', 'Stop']);
    await importList(teacher, 'Shapes', SHAPES, true);
    await server.restart();
    const asked = [];
    for (let step = 0; step < 7; step++) {
      asked.push(askedOn(card));
      card = await (step === 0 ? kratos.press(card, 'Skip') : kratos.answer(card, `A${askedOn(card)[1]}`));
    }
    expect(asked.map((text) => asked.indexOf(text))).toEqual([0, 1, 2, 3, 0, 5, 1]);
    expect(JSON.stringify((await exportOf(kratos)).practice)).not.toMatch(/"a\d"/);
    const summary = textOf(await kratos.press(card, 'Stop'));
    expect(summary).toMatch(/6 of 7 right.*\+30 XP/s);
    expect(summary).not.toMatch(/skill|weekly/);
    for (const table of ['Skill', 'WeekScore', 'Miss']) expect(await rowsOf(server, table)).toEqual([]);
  });

  test('holds only a part of a long list, and goes through all of it', async () => {
    const { server, kratos } = await openWithList(numbered(54), true);
    let card = await kratos.command('practice', { list: 'Shapes' });
    expect((await rowsOf(server, 'Practice'))[0].state.match(/Q\d+\?/g)).toHaveLength(50);
    const asked = new Set();
    for (let step = 0; step < 54; step++) {
      asked.add(askedOn(card));
      card = await kratos.command('answer', { value: `a${askedOn(card).slice(1, -1)}` });
    }
    expect(asked.size).toBe(54);
  });
});

test('/answer carries text to the question that the member picks, and names each as it was written', async () => {
  const { server, teacher, kratos } = await openWithList(['Half of a 1-hour lesson?,0:30'], true);
  await kratos.command('practice', { list: 'Shapes' });
  await server.wait(1);
  await teacher.command('quiz', { list: 'Shapes' });
  const which = await kratos.command('answer', { value: '0:30' });
  expect(labelsOf(which)).toEqual(['Round 1: Half of a 1-hour lesson?', 'Practice: Half of a 1-hour lesson?']);
  expect(textOf(await kratos.press(which, 'Round'))).toContain('Well Done!');
});

test('a list’s text and a member’s stay text, at their longest, in messages, forms and CSV', async () => {
  const question = '=1+1 @everyone\n# **big** [x](https://x.y)\n- <@1>'.padEnd(500, '*');
  const [right, typed] = ['||right||', '=cmd() <@&2> `'].map((text) => text.padEnd(100, '_'));
  const row = `"${question}",${right.replaceAll('|', '~')},"> ${'`'.repeat(498)}"`;
  const { server, teacher, kratos } = await openWithList([row], true, '**<#3>**');
  const round = await teacher.command('quiz', { list: '**<#3>**', seconds: 5 });
  const form = await kratos.press(round, 'Answer');
  const verdict = await kratos.submit(form, typed);
  await server.wait(5);
  const card = await kratos.answer(await kratos.command('practice', { list: '**<#3>**' }), typed);
  const history = await kratos.command('history');
  const [file] = csvRows(fileOf(await kratos.press(history, 'Download'), 'questions.csv').bytes);

  for (const shown of [round, form, verdict, server.last(), card, history].map(textOf)) {
    expect(shown).toContain('=1+1 \\@everyone');
    expect(shown).not.toMatch(/(?<!\\)(@everyone|<[@#]|\[x|~~|`|__)|^(# |- |-# >)|\*\*big/m);
  }
  expect(file).toMatchObject({ topic: 'list', question: `'${question}`, given: `'${typed}`, level: '', skill: '' });
});
