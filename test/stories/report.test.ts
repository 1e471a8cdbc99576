import { expect, test } from '@jest/globals';
import { slipsOf } from '../../src/game/questions/working.ts';
import { textOf } from '../../src/standin/index.ts';
import { playDaily } from '../support/daily.ts';
import { startSolo } from '../support/duels.ts';
import { doSums, give, importList, openSchool, reportRows } from '../support/homework.ts';
import { labelsOf } from '../support/play.ts';
import { act } from '../support/raids.ts';
import { practise } from '../support/records.ts';
import { solve } from '../support/solve.ts';
import { answersOf, characterOf, execute, expectRefused, plantCharacter, rowsOf } from '../support/stored.ts';

test('holds nothing from practice, sprints, duels, a pupil’s quiz or a quiz still running', async () => {
  const { server, teacher, pupil } = await openSchool();
  const [kratos, idler] = [pupil('Kratos'), pupil('Atreus')];
  await practise(kratos, '+-');
  await kratos.answer(await kratos.press(await kratos.command('sprint'), 'Start'), 1);
  const own = await kratos.command('quiz', { rounds: 1, seconds: 5 });
  await kratos.answer(own, solve(own));
  await server.wait(10);
  await kratos.submit(await kratos.press(await kratos.command('duel', { mode: 'sums' }), 'Strike'), 1);
  expect(new Set((await rowsOf(server, 'Answer')).map(({ source }) => source)).size).toBe(4);

  const round = await teacher.command('quiz', { rounds: 1, seconds: 5, topic: 'powers' });
  await kratos.answer(round, solve(round));
  await expectRefused(server, () => teacher.command('report'), /nothing to report/);
  const about = async (who) => textOf(await teacher.command('report', { user: who.raw }));
  expect(await about(kratos)).toBe(await about(idler));

  await server.wait(10);
  expect(reportRows(await teacher.command('report'))).toMatchObject([
    { source: 'quiz', topic: 'powers', correct: 'yes' },
  ]);
  expect(await about(kratos)).toMatch(/Report on Kratos.*1 of 1 right.*Powers.*Quiz on/s);
});

test('holds nothing from the daily, the Spire or a raid, even one that the teacher started', async () => {
  const { server, teacher, pupil } = await openSchool();
  const [kratos, idler] = [pupil('Kratos'), pupil('Atreus')];
  await plantCharacter(server, kratos, { floorsCleared: 20, level: 10 });
  await playDaily(kratos, '+-+-+');
  await act(kratos, await teacher.command('raid', { starts_in: 0 }));
  const climb = await startSolo(server, kratos, 'tower');
  expect(climb.text()).toContain('Spire');
  await climb.play('Strike');
  await practise(kratos, '+');
  await server.wait(600);
  expect((await answersOf(server, kratos)).map(({ source }) => source).sort()).toEqual([
    ...Array(5).fill('daily'),
    'practice',
    'raid',
  ]);
  await expectRefused(server, () => teacher.command('report'), /nothing to report/);
  const about = async (who) => textOf(await teacher.command('report', { user: who.raw }));
  expect(await about(kratos)).toBe(await about(idler));

  await doSums(kratos, await teacher.command('homework set', { questions: 1, due: 'friday' }), '+');
  expect(reportRows(await teacher.command('report'))).toMatchObject([{ source: 'homework' }]);
  expect(await about(kratos)).toContain('1 of 1 right');
});

test('names the commonest slip, and works without Attach Files', async () => {
  const { server, teacher, pupil, set } = await openSchool();
  const kratos = pupil('Kratos');
  let sheet = await kratos.press(await set({ topic: 'subtraction', difficulty: 'hard', questions: 6 }), 'Start');
  let named = 0;
  for (let done = 0; done < 6; done++) {
    const { question } = JSON.parse((await rowsOf(server, 'HomeworkProgress'))[0].state);
    sheet = await kratos.answer(sheet, slipsOf(question)[0]?.value ?? -1);
    named += Number(textOf(sheet).includes('🔎'));
  }
  const slips = reportRows(await teacher.command('report')).flatMap(({ slip }) => slip || []);
  expect(slips).toHaveLength(named);
  const most = Math.max(...slips.map((slip) => slips.filter((other) => other === slip).length));

  server.channel.denyBot('AttachFiles');
  const report = await teacher.command('report');
  expect(textOf(report)).toMatch(
    new RegExp(`🟥 \\*\\*0/6\\*\\* Kratos.*Commonest slips\\*\\*\n🔎 [^\n]+\n-# Made ${most} times`, 's'),
  );
  expect(textOf(report)).toContain('Attach Files');
});

test('a pupil’s text stays text, on screen and in the file', async () => {
  const { teacher, pupil, set } = await openSchool();
  const loki = pupil('=1+1 @everyone');
  await importList(teacher, 'Words', 'question,answer\nSay a word,word\n');
  await give(loki, await loki.press(await set({ list: 'Words' }), 'Start'), '=SUM(A1) **x**');
  const report = await teacher.command('report');
  expect(reportRows(report)).toMatchObject([{ pupil: "'=1+1 @everyone", given: "'=SUM(A1) **x**" }]);
  expect(textOf(report)).toMatch(/=1\+1 \\@everyone.*=SUM\(A1\) \\\*\\\*x\\\*\\\*/s);
});

test('covers the latest 30 pieces of homework, and an older one through its own button', async () => {
  const { server, teacher, pupil, set } = await openSchool();
  const kratos = pupil('Kratos');
  await doSums(kratos, await set({ questions: 1 }), '+');
  await server.wait(1);
  for (let newer = 0; newer < 29; newer++) await set();
  expect(reportRows(await teacher.command('report'))).toHaveLength(1);
  await set();
  expect(textOf(await teacher.command('report'))).toContain('nothing to report');

  let page = await teacher.command('homework show');
  for (let turns = 0; turns < 6; turns++) page = await teacher.press(page, 'Next');
  expect(reportRows(await teacher.press(page, 'Report'))).toHaveLength(1);
});

test('shows 260 pupils and six topics a page at a time, each pupil once', async () => {
  const { server, teacher, pupil, set } = await openSchool();
  const kratos = pupil('Kratos');
  for (const topic of ['mixed', 'addition', 'subtraction', 'multiplication', 'division', 'powers']) {
    await doSums(kratos, await set({ topic, questions: 1 }), '+');
    await server.wait(1);
  }
  const copies = async (table: string, key: (copy: string) => object) => {
    const [row] = await rowsOf(server, table);
    const values = Object.keys(row).map((column) => key(`CAST("n"."column1" AS TEXT)`)[column] ?? `"${column}"`);
    const numbers = Array.from({ length: 259 }, (_, index) => `(${1000 + index})`);
    const columns = Object.keys(row).map((column) => `"${column}"`);
    await execute(
      server,
      `INSERT INTO "${table}" (${columns}) SELECT ${values} FROM "${table}", (VALUES ${numbers}) AS "n"`,
    );
  };
  const { id } = await characterOf(server, kratos);
  await copies('Character', (copy) => ({ id: `'${id}' || ${copy}`, userId: copy, displayName: `'Pupil ' || ${copy}` }));
  await copies('HomeworkProgress', (copy) => ({ id: `"id" || ${copy}`, characterId: `'${id}' || ${copy}` }));
  await copies('Answer', (copy) => ({ characterId: `'${id}' || ${copy}` }));

  const report = await teacher.command('report');
  expect(reportRows(report)).toHaveLength(6 * 260);
  expect(labelsOf(report)).toEqual(['More pupils', 'More topics']);
  expect(textOf(report)).not.toContain('Mixed');
  expect(textOf(await teacher.press(report, 'More topics'))).toContain('Mixed: 100% right');

  server.channel.denyBot('AttachFiles');
  const namesOn = (shown) => [...textOf(shown).matchAll(/^✅{5} \*\*6\/6\*\* (.+)$/gm)].map(([, name]) => name);
  let page = await teacher.press(report, 'More pupils');
  const names = [...namesOn(report), ...namesOn(page)];
  for (let turns = 0; turns < 9; turns++) {
    page = await teacher.press(page, 'Next');
    names.push(...namesOn(page));
  }
  expect([names.length, new Set(names).size]).toEqual([260, 260]);
});
