import { describe, expect, test } from '@jest/globals';
import { DAILY_CAP } from '../../src/game/practice/weekly-points.ts';
import { DAY, HOUR } from '../../src/game/time.ts';
import { buttonsOf, fileOf, textOf } from '../../src/standin/index.ts';
import { doSums, give, importList, listQuestionOn, openSchool, reportRows, skipAhead } from '../support/homework.ts';
import { labelsOf } from '../support/play.ts';
import { erase, exportOf } from '../support/records.ts';
import { openServer } from '../support/server.ts';
import { questionOn, solve } from '../support/solve.ts';
import { answersOf, characterOf, execute, expectRefused, plantCharacter, rowsOf } from '../support/stored.ts';

const SECRET_LIST = `question,answer,explanation
First riddle,zebra,Striped secret
Second riddle,walrus,Tusked secret
Third riddle,gecko,Sticky secret
`;
const SECRETS = /zebra|walrus|gecko|secret/i;

describe('setting homework', () => {
  test('refuses what cannot be meant, and stores nothing', async () => {
    const { server, teacher, set } = await openSchool();
    await importList(teacher, 'Riddles', SECRET_LIST);
    const refusals: [object, RegExp][] = [
      [{ due: '03/04' }, /ambiguous/],
      [{ due: '2026-03-03' }, /day is over/],
      [{ due: 'soon' }, /cannot read/],
      [{ table: 7, topic: 'roots' }, /`table` goes with/],
      [{ list: 'Riddles', difficulty: 'hard' }, /brings its own/],
      [{ list: 'Riddles', topic: 'mixed' }, /brings its own/],
      [{ list: 'Puzzles' }, /no list of that name/],
    ];
    for (const [options, reason] of refusals) await expectRefused(server, () => set(options), reason);
  });

  test('counts days in the server’s zone, in suggestions too', async () => {
    const { admin, teacher, set } = await openSchool();
    // It is already Thursday there.
    await admin.command('admin settings', { timezone: 'Pacific/Auckland' });
    expect(await teacher.suggest('homework set', { due: 'tod' })).toEqual([
      { name: '2026-03-05 · today, until midnight in Pacific/Auckland', value: '2026-03-05' },
    ]);
    expect(textOf(await set({ due: 'today' }))).toContain(`<t:${Date.parse('2026-03-05T10:59:59Z') / 1000}:F>`);
  });

  test('a role limits who may start, and @everyone limits nobody', async () => {
    const { server, teacher, classRole, pupil, set } = await openSchool();
    const [kratos, outsider] = [pupil('Kratos'), server.member('Loki')];
    const card = await set({ role: classRole });
    await expectRefused(server, () => outsider.press(card, 'Start'), /for members of/);
    await expectRefused(server, () => teacher.press(card, 'Start'), /To try such questions yourself/);
    expect(textOf(await outsider.command('homework show'))).toContain('no open homework');
    expect(labelsOf(await kratos.command('homework show'))).toEqual(['Start']);

    await set({ role: server.guild.everyone });
    expect(textOf(await outsider.press(await outsider.command('homework show'), 'Start'))).toContain('Question 1 of 3');
  });
});

describe('doing homework', () => {
  test('says first that teachers see it, has hints and skips, resumes, and takes /answer', async () => {
    const { server, teacher, pupil, set } = await openSchool();
    const kratos = pupil('Kratos');
    const card = await set({ topic: 'addition', difficulty: 'hard' });
    const first = await kratos.press(card, 'Start');
    expect(first.isPrivate).toBe(true);
    expect(textOf(first)).toMatch(/Teachers will see your answers.*Question 1 of 3.*Addition · hard/s);

    const hinted = await kratos.press(first, 'Hint');
    expect(textOf(hinted)).toMatch(/💡.*half XP/s);
    await expectRefused(server, () => kratos.command('answer', { value: '1 + 1' }), /did not cost you/);
    const second = await kratos.answer(hinted, solve(hinted));

    await server.restart();
    const resumed = await kratos.press(card, 'Start');
    expect(questionOn(resumed)).toBe(questionOn(second));
    const third = await kratos.press(resumed, 'Skip');
    expect(textOf(third)).toContain(`\`${questionOn(second)}\` = **${solve(second)}**`);
    const result = await kratos.command('answer', { value: `${solve(third)}` });
    expect(textOf(result)).toMatch(/Handed in.*2 of 3 right/s);
    expect(textOf(await kratos.press(result, 'Mistakes'))).toContain(`= **${solve(second)}**`);
    expect(textOf(await kratos.press(card, 'Start'))).toMatch(/^### 📬 Handed in/);
    expect((await rowsOf(server, 'Miss')).map(({ text }) => text)).toEqual([questionOn(second)]);

    expect(reportRows(await teacher.command('report'))).toMatchObject([
      { correct: 'yes', hinted: 'yes', skipped: 'no', mention: `<@${kratos.id}>` },
      { correct: 'no', given: '', skipped: 'yes' },
      { correct: 'yes', hinted: 'no' },
    ]);
  });

  test('says, as practice does, that choices earn half XP and that the day’s weekly points are in', async () => {
    const { server, teacher, pupil, set } = await openSchool();
    const kratos = pupil('Kratos');
    await importList(teacher, 'Primes', 'question,answer,wrong 1,wrong 2\nWhich is prime?,17,21,27');
    expect(textOf(await kratos.press(await set({ list: 'Primes' }), 'Start'))).toContain('half XP');

    const { sheet } = await doSums(kratos, await set(), '+');
    expect(textOf(sheet)).not.toContain('today’s weekly points');
    await plantCharacter(server, kratos, { dayPoints: DAILY_CAP });
    expect(textOf(await kratos.answer(sheet, solve(sheet)))).toContain(`all ${DAILY_CAP} of today’s weekly points`);
  });

  test('follows the pupil’s level unless a difficulty or a table is given', async () => {
    const { server, pupil, set } = await openSchool();
    const [kratos, atreus] = [pupil('Kratos'), pupil('Atreus')];
    const card = await set({ questions: 8, topic: 'addition' });
    await doSums(kratos, card, '++++++++');
    await doSums(atreus, card, '--------');
    const lastLevel = async (who) => (await answersOf(server, who)).at(-1).question.level;
    expect(await lastLevel(kratos)).toBeGreaterThan((await lastLevel(atreus)) + 2);

    const { typed } = await doSums(kratos, await set({ questions: 6, table: 7 }), '++++++');
    expect(new Set(typed.map(({ question }) => question).filter((text) => /\b7\b/.test(text))).size).toBe(6);
  });

  test('a double click marks one answer, on the last question too', async () => {
    const { server, pupil, set } = await openSchool();
    const kratos = pupil('Kratos');
    let sheet = await kratos.press(await set({ questions: 2 }), 'Start');
    for (const answered of [1, 2]) {
      const [form, right] = [await kratos.press(sheet, 'Answer'), solve(sheet)];
      const both = await Promise.all([kratos.submit(form, right), kratos.submit(form, right)]);
      expect(both.filter((outcome) => /already answered/.test(textOf(outcome)))).toHaveLength(1);
      expect(await characterOf(server, kratos)).toMatchObject({ answered, score: answered });
      await expectRefused(server, () => kratos.press(sheet.message, 'Skip'), /already answered/);
      sheet = both.find(({ kind }) => kind === 'update');
    }
  });

  test('/answer leaves alone homework that was put away over an hour ago', async () => {
    const { server, pupil, set } = await openSchool();
    const kratos = pupil('Kratos');
    await kratos.press(await set(), 'Start');
    await skipAhead(server, 2 * HOUR);
    await expectRefused(server, () => kratos.command('answer', { value: '5' }), /no question to answer/);
  });

  test('is late from midnight, and taken until a teacher closes it', async () => {
    const { server, teacher, pupil, set } = await openSchool();
    const [kratos, atreus] = [pupil('Kratos'), pupil('Atreus')];
    const card = await set({ due: 'today' });
    await skipAhead(server, 12 * HOUR - 1000);
    await doSums(kratos, card, '+');
    await server.wait(1);
    const { sheet } = await doSums(kratos, card, '+');
    expect(textOf(sheet)).toContain('⏰ late');
    const form = await kratos.press(sheet, 'Answer');

    const listed = await teacher.command('homework show');
    expect(labelsOf(listed)).toEqual(['Report', 'Close']);
    await teacher.press(listed, 'Close');
    const closed = await teacher.press(listed.message, 'Close');
    await server.wait(1);
    expect([textOf(card.latest()), labelsOf(card.latest())]).toEqual([expect.stringContaining('Closed'), ['Result']]);
    await expectRefused(server, () => kratos.submit(form, solve(sheet)), /has closed/);
    await expectRefused(server, () => kratos.command('answer', { value: '5' }), /no question/);
    await expectRefused(server, () => atreus.press(card.message, 'Start'), /has closed/);
    expect(textOf(await kratos.press(card.latest(), 'Result'))).toMatch(/2 of 3 answered · ⏰ 1 late answer/);
    expect(reportRows(await teacher.press(closed, 'Report')).map(({ late }) => late)).toEqual(['no', 'yes']);

    await teacher.press(closed, 'Reopen');
    expect(textOf(await kratos.submit(form, solve(sheet)))).toContain('3 of 3 right');
  });
});

describe('a pupil', () => {
  test('cannot set or close homework or read a report, even with a teacher’s button', async () => {
    const { server, teacher, pupil, set } = await openSchool();
    const kratos = pupil('Kratos');
    const card = await set();
    await doSums(kratos, card, '+');
    const id = buttonsOf(card)[0].customId.split(':')[2];
    const own = await kratos.command('homework show');
    const attempts = [
      () => kratos.command('homework set', { questions: 1, due: 'today' }),
      () => kratos.command('report'),
      () => kratos.command('report', { user: kratos.raw }),
      ...['homework:close', 'homework:reopen', 'report:open', 'report:grid', 'report:page'].map(
        (control) => () => kratos.press(own, `1:${control.replace(':', `:${id}:0:`)}`, { force: true }),
      ),
    ];
    for (const attempt of attempts) await expectRefused(server, attempt, /This is for teachers/);

    const listed = await teacher.command('homework show');
    teacher.raw.roleIds.clear();
    for (const label of ['Report', 'Close'])
      await expectRefused(server, () => teacher.press(listed, label), /This is for teachers/);

    const abroad = server.member('Odin', { permissions: ['ManageGuild'] }, server.discord.addGuild().addChannel());
    const help = await abroad.command('help');
    for (const button of [`1:report:${id}:0:open`, `1:homework:${id}:0:close`, `1:homework:${id}:0:start`]) {
      await expectRefused(server, () => abroad.press(help, button, { force: true }), /no longer stored/);
    }
  });

  test('sees a closed list’s solutions nowhere until it is due, and then only those of what they answered', async () => {
    const { server, teacher, pupil, set } = await openSchool();
    const [kratos, latecomer] = [pupil('Kratos'), pupil('Atreus')];
    await importList(teacher, 'Riddles', SECRET_LIST);
    const card = await set({ list: 'Riddles', due: 'tomorrow' });
    const first = await kratos.press(card, 'Start');
    expect(labelsOf(first)).toEqual(['Answer', 'Skip']);
    const hint = await kratos.press(first, buttonsOf(first)[1].customId.replace('skip', 'hint'), { force: true });
    const second = await kratos.press(first, 'Skip');
    const third = await give(kratos, second, 'a guess');
    const everywhere = async () => {
      const history = await kratos.command('history');
      return [
        textOf(history),
        textOf(await kratos.press(history.message, 'Questions')),
        fileOf(await kratos.press(history.message, 'Download'), 'questions.csv').bytes.toString(),
        JSON.stringify(await exportOf(kratos)),
      ];
    };
    const seen = [
      ...[first, hint, second, third].map((shown) => JSON.stringify(shown.message)),
      ...(await everywhere()),
    ];

    const closed = await teacher.press(await teacher.command('homework show'), 'Close');
    const result = await kratos.press(card.message, 'Start');
    await expectRefused(server, () => kratos.press(result, 'Mistakes'), /solutions come out/);
    seen.push(textOf(result), ...(await everywhere()));
    expect(seen.filter((text) => SECRETS.test(text))).toEqual([]);

    await teacher.press(closed, 'Reopen');
    await skipAhead(server, 2 * DAY);
    const mistakes = textOf(await kratos.press(result, 'Mistakes'));
    expect(mistakes.match(/secret/g)).toHaveLength(2);
    expect(mistakes).not.toContain(listQuestionOn(third));
    expect((await everywhere()).slice(1).map((text) => SECRETS.test(text))).toEqual([true, true, true]);

    const late = await latecomer.press(card.latest(), 'Start');
    const peek = buttonsOf(result)[0].customId;
    await expectRefused(server, () => latecomer.press(late, peek, { force: true }), /no mistakes/);
    expect(textOf(await give(latecomer, late, 'a guess')).match(/secret/g)).toHaveLength(1);
  });

  test('sees an open list’s solution at once', async () => {
    const { teacher, pupil, set } = await openSchool();
    const kratos = pupil('Kratos');
    await importList(teacher, 'Riddles', SECRET_LIST, true);
    expect(textOf(await kratos.press(await kratos.press(await set({ list: 'Riddles' }), 'Start'), 'Skip'))).toMatch(
      SECRETS,
    );
  });
});

describe('the card', () => {
  const editsTried = ({ discord }) => discord.requests.filter(({ route }) => route === 'channelEdit').length;

  test('can be deleted, and the games stopped, without losing the homework', async () => {
    const { server, admin, teacher, pupil, set } = await openSchool({ expectTrouble: true });
    const kratos = pupil('Kratos');
    const card = await set({ questions: 1 });
    server.discord.faults.deleteMessage(card.message);
    await admin.command('admin stop');
    for (const who of [kratos, pupil('Atreus')]) {
      await doSums(who, await who.command('homework show'), '+');
      await server.wait(5);
    }
    expect(editsTried(server)).toBe(1);
    expect(server.channel.messagesFor()).toEqual([]);
    expect(textOf(await teacher.command('homework show'))).toContain('2 have finished');
  });

  test('catches up after a lost permission, an outage and a restart', async () => {
    const { server, pupil, set } = await openSchool({ expectTrouble: true });
    const card = await set({ questions: 1 });
    server.channel.denyBot('ViewChannel');
    await doSums(pupil('Kratos'), card, '+');
    await server.wait(20);
    expect(editsTried(server)).toBe(1);

    server.channel.allowBot('ViewChannel');
    await doSums(pupil('Atreus'), card, '+');
    server.discord.faults.serverError({ times: 4, when: ({ route }) => route === 'channelEdit' });
    await server.restart();
    await server.wait(40);
    expect(textOf(card.latest())).toContain('2 have finished');
  });

  test('is posted once, with its ping, if the reply to the command was lost', async () => {
    const { server, classRole, teacher } = await openSchool({ expectTrouble: true });
    server.discord.faults.serverError({ status: 400, times: Infinity, when: ({ route }) => route === 'callback' });
    void teacher.raw.command(server.channel, 'homework set', { questions: 1, due: 'today', role: classRole });
    while ((await rowsOf(server, 'Homework')).length === 0) await new Promise((next) => setTimeout(next, 5));
    await server.restart();
    await skipAhead(server, HOUR);
    await skipAhead(server, DAY);
    expect(server.channel.messagesFor()).toMatchObject([{ pinged: [classRole.id], edits: 1 }]);
  });

  test('is found again, and not posted twice, if the bot never learnt that its reply arrived', async () => {
    const { server, classRole, pupil, set } = await openSchool({ expectTrouble: true });
    server.discord.faults.loseReply({ when: ({ route }) => route === 'callback' });
    server.discord.faults.serverError({ times: 4, when: ({ route }) => route === 'tokenGet' });
    const card = await set({ questions: 1, role: classRole });
    expect(await rowsOf(server, 'Homework')).toMatchObject([{ messageId: null }]);
    await doSums(pupil('Kratos'), card, '+');
    await skipAhead(server, HOUR);
    expect(server.channel.messagesFor().map(({ id }) => id)).toEqual([card.message.id]);
    expect(textOf(card.latest())).toContain('1 has finished');
    expect(await rowsOf(server, 'Homework')).toMatchObject([{ messageId: card.message.id }]);
  });
});

describe('a pupil’s data', () => {
  test('is exported and erased, and erasing buys no second try that day', async () => {
    const { server, teacher, pupil, set } = await openSchool();
    const [kratos, atreus] = [pupil('Kratos'), pupil('Atreus')];
    const card = await set({ questions: 2 });
    const { typed } = await doSums(kratos, card, '-+');
    await doSums(atreus, card, '+');
    await server.wait(5);
    const { homework, answers } = await exportOf(kratos);
    expect(homework).toMatchObject([{ questions: 2, answered: 2, correct: 1, dueAt: '2026-03-07T00:00:00.000Z' }]);
    expect(answers).toMatchObject(typed.map(({ question, given }) => ({ source: 'homework', text: question, given })));
    expect(textOf(await kratos.command('privacy export'))).toContain('Teachers see');

    const { id } = await characterOf(server, kratos);
    expect(textOf(card.latest())).toContain('1 has finished');
    await erase(kratos);
    await server.wait(5);
    expect(await server.dump()).not.toMatch(new RegExp(`Kratos|${kratos.id}|${id}`));
    expect(textOf(card.latest())).toContain('Nobody has finished');
    expect(reportRows(await teacher.command('report')).map((row) => row.pupil)).toEqual(['Atreus']);

    await expectRefused(server, () => kratos.press(card, 'Start'), /start it afresh/);
    await skipAhead(server, DAY);
    expect(textOf(await kratos.press(card, 'Start'))).toContain('Question 1 of 2');
  });

  test('leaves the report a year after it was due, and all homework goes with its server', async () => {
    const { server, teacher, pupil, set } = await openSchool();
    const kratos = pupil('Kratos');
    await doSums(kratos, await set({ due: 'today' }), '+');
    await skipAhead(server, 365 * DAY);
    expect(reportRows(await teacher.command('report'))).toHaveLength(1);
    await skipAhead(server, DAY);
    expect(textOf(await teacher.command('report'))).toContain('nothing to report');
    expect(await server.dump()).not.toMatch(/^Homework/m);
    expect(await answersOf(server, kratos)).toHaveLength(1);

    await importList(teacher, 'Riddles', SECRET_LIST);
    await kratos.press(await set({ list: 'Riddles' }), 'Start');
    server.guild.removeBot();
    await server.member('Odin', {}, server.discord.addGuild().addChannel()).command('help');
    await skipAhead(server, 31 * DAY);
    expect(await server.dump()).not.toMatch(/^Homework|^Job/m);
  });

  test('that is damaged costs one question at most, and no mark', async () => {
    const { server, teacher, pupil, set } = await openSchool({ expectTrouble: true });
    const [kratos, atreus] = [pupil('Kratos'), pupil('Atreus')];
    const { sheet } = await doSums(kratos, await set({ questions: 2 }), '+');
    await execute(server, `UPDATE "HomeworkProgress" SET "state" = '{"rubbish'`);
    const redrawn = await kratos.press(sheet, 'Answer');
    expect(textOf(await kratos.answer(redrawn, solve(redrawn)))).toContain('2 of 2 right');

    await importList(teacher, 'Riddles', SECRET_LIST);
    const card = await set({ list: 'Riddles' });
    await execute(server, `UPDATE "HomeworkQuestion" SET "question" = '{"rubbish' WHERE "position" = 1`);
    const second = await atreus.press(await atreus.press(card, 'Start'), 'Skip');
    expect(textOf(await atreus.press(second, 'Skip'))).toMatch(/Handed in.*0 of 2 right/s);
    expect(await rowsOf(server, 'Damage')).toHaveLength(2);
  });
});

test('a teacher is told when the class’s role cannot be pinged', async () => {
  const server = await openServer();
  const teacher = server.member('Freya', { permissions: ['ManageGuild'] });
  server.channel.denyBot('MentionEveryone');
  const warnings = () => server.channel.messagesFor(teacher).filter((shown) => /not notified/.test(textOf(shown)));
  for (const mentionable of [true, false]) {
    await teacher.command('homework set', { questions: 1, due: 'today', role: server.guild.addRole({ mentionable }) });
    expect(warnings()).toHaveLength(mentionable ? 0 : 1);
  }
  expect(server.channel.messagesFor()).toHaveLength(2);
});
