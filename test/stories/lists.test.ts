import { expect, test } from '@jest/globals';
import { DAY, HOUR } from '../../src/game/time.ts';
import { buttonsOf, fileOf, textOf } from '../../src/standin/index.ts';
import { sample } from '../services/lists/reading.ts';
import { adminOf, csvRows } from '../support/records.ts';
import { openServer, type Player, type Server } from '../support/server.ts';
import { execute, expectRefused, rowsOf } from '../support/stored.ts';

const SHAPES = 'question,answer\nSix sides,hexagon\nEight sides,octagon';

async function openClass(options = {}) {
  const server = await openServer(options);
  const teachers = server.guild.addRole();
  await adminOf(server).command('admin settings', { teacher_role: teachers });
  return { server, teachers, teacher: server.member('Freya', { roles: [teachers] }), pupil: server.member('Atreus') };
}

function upload(teacher: Player, name: string, file: string | Buffer, more = {}) {
  return teacher.command('list import', { name, file: { filename: 'list.csv', bytes: Buffer.from(file) }, ...more });
}

async function save(teacher: Player, name: string, file: string | Buffer = SHAPES, more = {}) {
  return teacher.press(await upload(teacher, name, file, more), 'Save');
}

const storedQuestions = async (server: Server) =>
  (await rowsOf(server, 'ListEntry')).map(({ question }) => JSON.parse(question).text).sort();

test('a teacher previews a file, and after a restart saves it once with two presses', async () => {
  const { server, teacher } = await openClass();
  const preview = await upload(teacher, 'Week 3', sample('blooket.csv'));

  expect(preview.isPrivate).toBe(true);
  expect(textOf(preview)).toMatch(
    /Week 3\n3 questions.*## Which is 9 × 6\?\nAnswer: \*\*54.*1 row left out\n\*\*Row 6\*\* · No answer is marked\n-# No choice is marked/s,
  );
  expect(
    buttonsOf(preview)
      .filter(({ disabled }) => !disabled)
      .map(({ label }) => label),
  ).toEqual(['Save', 'Cancel']);
  expect(textOf(await teacher.command('list show'))).toContain('no lists yet');
  expect((await teacher.suggest('list show', { name: '' })).length).toBe(0);

  await server.restart();
  const presses = await Promise.all([teacher.press(preview, 'Save'), teacher.press(preview, 'Save')]);
  expect(presses.map((press) => textOf(press).includes('The list is saved'))).toEqual([true, true]);
  expect(textOf(await teacher.command('list show'))).toMatch(/\*\*Week 3\*\*\n-# 3 questions/);
  expect(await storedQuestions(server)).toHaveLength(3);
});

test('the preview says how a doubtful number was read, and a file names rows too many for the message', async () => {
  const { teacher } = await openClass();
  const preview = await upload(teacher, 'Large', `Frage;Antwort\n2500 : 2;1.250\n${'Ohne Antwort;\n'.repeat(30)}`);

  expect(textOf(preview)).toContain('was read as **1250**, with a thousands mark');
  expect(textOf(preview)).toContain('Rows 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 and 20 more');
  expect(csvRows(fileOf(preview, 'left-out.csv').bytes).at(-1)).toEqual({ row: '32', cause: 'There is no answer.' });
});

test('a preview that is cancelled or left for an hour cannot be saved, and leaves nothing behind', async () => {
  const { server, teacher } = await openClass();
  const [cancelled, left] = [await upload(teacher, 'One', SHAPES), await upload(teacher, 'Two', SHAPES)];
  await save(teacher, 'Kept', 'Kept,1');
  await teacher.press(cancelled, 'Cancel');
  await expectRefused(server, () => teacher.press(cancelled, 'Save'), /no longer open/);

  await server.restart({ downForSeconds: HOUR / 2000 });
  server.clock.advance(HOUR / 2);
  await server.idle();
  await expectRefused(server, () => teacher.press(left, 'Save'), /no longer open/);
  server.clock.advance(HOUR);
  await server.idle();
  expect(await storedQuestions(server)).toEqual(['Kept']);
});

test('saving over a name says so first, also when the name was taken after the preview', async () => {
  const { server, teacher } = await openClass();
  const early = await upload(teacher, 'shapes', 'Three sides,triangle');
  expect(textOf(early)).not.toContain('replaces');
  await save(teacher, 'Shapes');

  const warned = await teacher.press(early, 'Save');
  expect(textOf(warned)).toMatch(/Not saved yet.*replaces \*\*Shapes\*\* and its 2 questions/s);
  expect(await storedQuestions(server)).toContain('Six sides');
  await teacher.press(warned, 'Save');
  expect(await storedQuestions(server)).toEqual(['Three sides']);

  const again = await upload(teacher, ' SHAPES ', 'Four sides,square');
  expect(textOf(again)).toContain('replaces **shapes** and its 1 question');
  await teacher.press(again, 'Save');
  expect(await storedQuestions(server)).toEqual(['Four sides']);
});

test('a download of several slices imports to the same list', async () => {
  const { server, teacher } = await openClass();
  const rows = Array.from({ length: 260 }, (_, index) => `=${index};1,${100 + index}|-${index}/7`);
  await save(teacher, 'Brüche 7b', rows.join('\n'));
  const download = await teacher.press(await teacher.command('list show', { name: 'brüche 7B' }), 'Download');
  expect(download.isPrivate).toBe(true);
  await save(teacher, 'Copy', fileOf(download, 'bruche-7b.csv').bytes);

  const entries = (await rowsOf(server, 'ListEntry')).sort((one, other) => one.position - other.position);
  const [first, copy] = (await rowsOf(server, 'QuestionList')).map(({ id }) =>
    entries.filter(({ listId }) => listId === id).map(({ question }) => question),
  );
  expect(first).toHaveLength(260);
  expect(copy).toEqual(first);
});

test('Confirm deletes the list that it was about, and no later one of that name', async () => {
  const { server, teacher } = await openClass();
  await save(teacher, 'Shapes');
  const [asked, askedAgain] = [
    await teacher.command('list delete', { name: 'shapes' }),
    await teacher.command('list delete', { name: 'shapes' }),
  ];
  await expectRefused(server, () => teacher.press(asked, 'Cancel'), /Nothing was deleted/);
  expect(textOf(await teacher.press(askedAgain, 'Confirm'))).toContain('is deleted');
  expect(await storedQuestions(server)).toEqual([]);

  await expectRefused(server, () => teacher.command('list delete', { name: 'shapes' }), /no list of that name/);
  await save(teacher, 'Shapes');
  await expectRefused(server, () => teacher.press(askedAgain, 'Confirm'), /deleted or replaced/);
});

test('a pupil cannot import, delete, download or see a closed list’s answers, even with a teacher’s buttons', async () => {
  const { server, teachers, teacher, pupil } = await openClass();
  await save(teacher, 'Test on shapes');
  await save(teacher, 'Shapes to practise', 'Three sides,triangle', { open: true });
  const preview = await upload(teacher, 'Next week', SHAPES);
  const shown = await teacher.command('list show', { name: 'Test on shapes' });
  const asked = await teacher.command('list delete', { name: 'Test on shapes' });
  expect(textOf(shown)).toContain('hexagon');
  const suggestedTo = async (member: Player) =>
    (await member.suggest('list show', { name: 'SHAP' })).map(({ value }) => value);
  expect(await suggestedTo(teacher)).toEqual(['Shapes to practise', 'Test on shapes']);
  expect(await suggestedTo(pupil)).toEqual(['Shapes to practise']);

  for (const options of [{}, { name: 'Test on shapes' }]) {
    const seen = await pupil.command('list show', options);
    expect(textOf(seen)).toContain('Test on shapes');
    expect(JSON.stringify(seen.message)).not.toMatch(/sides|hexagon|Download/);
  }
  await expectRefused(server, () => upload(pupil, 'Mine', SHAPES), /teacher/i);
  await expectRefused(server, () => pupil.command('list delete', { name: 'Test on shapes' }), /teacher/i);

  // Only its owner can press a private message's button, so the teacher becomes the pupil.
  teacher.raw.roleIds.delete(teachers.id);
  for (const [message, button] of [
    [preview, 'Save'],
    [preview, 'Cancel'],
    [shown, 'Download'],
    [asked, 'Confirm'],
  ]) {
    const refused = await expectRefused(server, () => teacher.press(message, button), /teacher/i);
    expect(refused.message.attachments).toEqual([]);
  }
});

test('a server sees only its own lists, which go with the rest of its data', async () => {
  const { server, teacher } = await openClass();
  const stranger = server.member('Odin', { permissions: ['ManageGuild'] }, server.discord.addGuild().addChannel());
  await save(teacher, 'Shapes');
  await expectRefused(server, () => stranger.command('list show', { name: 'Shapes' }), /no list of that name/);
  await save(stranger, 'Shapes', 'Theirs,1');

  server.guild.removeBot();
  await stranger.command('help');
  server.clock.advance(30 * DAY);
  await server.idle();
  expect(await storedQuestions(server)).toEqual(['Theirs']);
});

test('a server keeps 100 lists, a page at a time, and can still save over one', async () => {
  const { server, teacher } = await openClass();
  const late = await upload(teacher, 'One too many', SHAPES);
  await save(teacher, 'Week 1');
  const copies = Array.from(
    { length: 99 },
    (_, index) =>
      `SELECT 'id${index}', "guildId", 'Week ${index + 2}', 'week ${index + 2}', "open", 1, "importedAt" FROM "QuestionList" WHERE "key" = 'week 1'`,
  );
  await execute(
    server,
    `INSERT INTO "QuestionList" ("id", "guildId", "name", "key", "open", "size", "importedAt") ${copies.join(' UNION ALL ')}`,
  );

  await expectRefused(server, () => upload(teacher, 'Another', SHAPES), /100 lists/);
  await expectRefused(server, () => teacher.press(late, 'Save'), /100 lists/);
  expect(textOf(await save(teacher, 'Week 9'))).toContain('is saved');
  expect(textOf(await teacher.press(await teacher.command('list show'), 'Next'))).toMatch(
    /lists\n\*\*Week 11\*\*.*Week 20/s,
  );
});

test('only a server’s ten newest previews wait for Save', async () => {
  const { server, teacher } = await openClass();
  const previews = [];
  for (let count = 0; count < 11; count++) {
    previews.push(await upload(teacher, `Try ${count}`, SHAPES));
    server.clock.advance(1);
  }
  await expectRefused(server, () => teacher.press(previews[0], 'Save'), /no longer open/);
  expect(textOf(await teacher.press(previews[1], 'Save'))).toContain('is saved');
});

test('a file that gives no list is refused with its cause, and nothing is stored', async () => {
  const { server, teacher } = await openClass();
  await expectRefused(server, () => upload(teacher, 'A', '%PDF-1.7'), /is a PDF.*save as CSV/s);
  await expectRefused(server, () => upload(teacher, 'A', 'question,answer\nWhy?,'), /No row.*Row 2.*no answer/s);
  await expectRefused(server, () => upload(teacher, 'A', Buffer.alloc(2 ** 21 + 1)), /over 2 MB/);
  await expectRefused(server, () => upload(teacher, '\u2800', SHAPES), /needs a name/);
});

test('a list’s text stays text in the preview and in its views', async () => {
  const { teacher } = await openClass();
  const loud = '@everyone <@1> [a](https://b.example) **c** `d`';
  const preview = await upload(
    teacher,
    loud,
    `question\tanswer\texplanation\t${loud}\n${loud}\t${loud}\t${loud}\tx\n${loud}`,
  );
  const shown = [preview, await teacher.press(preview, 'Save'), await teacher.command('list show')];
  for (const command of ['list show', 'list delete']) shown.push(await teacher.command(command, { name: loud }));

  for (const message of shown) {
    expect(textOf(message)).toContain('\\@everyone');
    expect(textOf(message)).not.toMatch(/(?<!\\)@|\[a\]|\*\*c\*\*|`d`/);
  }
});

test('a damaged question is set aside, and the teacher is told that the list is short', async () => {
  const { server, teacher } = await openClass({ expectTrouble: true });
  await save(teacher, 'Shapes');
  await execute(server, `UPDATE "ListEntry" SET "question" = '{"rubbish' WHERE "position" = 0`);

  const shown = await teacher.command('list show', { name: 'Shapes' });
  const download = await teacher.press(shown, 'Download');
  for (const message of [shown, download]) expect(textOf(message)).toContain('1 question was damaged');
  expect(csvRows(fileOf(download).bytes)).toEqual([{ question: 'Eight sides', answer: 'octagon' }]);
  expect(await rowsOf(server, 'Damage')).toEqual([
    expect.objectContaining({ place: expect.stringMatching(/^ListEntry/) }),
  ]);
});
