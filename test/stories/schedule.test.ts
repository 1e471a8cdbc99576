import { describe, expect, test } from '@jest/globals';
import { buttonsOf, textOf } from '../../src/standin/index.ts';
import { labelsOf, secondsLeft } from '../support/play.ts';
import { openClassroom } from '../support/schedules.ts';
import { solve } from '../support/solve.ts';
import { execute, expectRefused, rowsOf } from '../support/stored.ts';

const stamp = (time: string) => `<t:${Date.parse(time) / 1000}:F>`;

test('a scheduled quiz opens on a minute’s countdown, pings its role once, and is played as any other', async () => {
  const room = await openClassroom({ time: '2026-03-04T15:59:55Z' });
  const { channel, form, pupil, discord } = room;
  const added = await room.add({ time: '4pm', role: form, topic: 'addition', rounds: 1 });
  expect(added.isPrivate).toBe(true);
  expect(textOf(added)).toContain(stamp('2026-03-04T16:00Z'));

  await room.wait(4);
  expect(channel.messagesFor()).toEqual([]);
  await room.wait(1);
  expect(room.last().pinged).toEqual([form.id]);
  expect(secondsLeft(room.last(), room.clock.now())).toBe(60);

  // Neither a redraw nor a message in place of a deleted one pings again.
  await room.restart();
  discord.faults.deleteMessage(room.last());
  await room.restart();
  expect(textOf(room.last())).toContain(`<@&${form.id}>`);
  await room.wait(60);
  expect(textOf(await pupil.answer(room.last(), solve(room.last())))).toContain('Well Done!');
  await room.wait(30);
  expect(textOf(room.last())).toContain('Atreus wins');
  expect(discord.requests.filter(({ body }) => JSON.stringify(body ?? '').includes('"roles":["'))).toHaveLength(1);
  expect(await room.shown()).toContain(stamp('2026-03-05T16:00Z'));
});

test.each([
  ['raid', { topic: 'fractions' }],
  ['tournament', {}],
])('a scheduled %s does the same, and a restart gives it the whole minute again', async (game, options) => {
  const room = await openClassroom();
  await room.add({ game, role: room.form, ...options });
  await room.jumpTo('2026-03-04T16:00Z');
  expect(room.last().pinged).toEqual([room.form.id]);
  expect(secondsLeft(room.last(), room.clock.now())).toBe(60);
  await room.restart({ downForSeconds: 50 });
  expect(secondsLeft(room.last(), room.clock.now())).toBe(60);
  await room.pupil.press(room.last(), 'Join');
  expect(room.channel.messagesFor().map(textOf)).toEqual([expect.stringContaining('Atreus')]);
  expect(textOf(room.last()).includes('Fractions')).toBe('topic' in options);
});

test('a pupil cannot schedule, look, remove or resume, even with a teacher’s button', async () => {
  const room = await openClassroom();
  const { pupil, teacher, staff } = room;
  await room.add();
  const list = await teacher.command('schedule show');
  await expectRefused(
    room,
    () => pupil.command('schedule add', { game: 'quiz', day: 'daily', time: '9am' }),
    /teacher/,
  );
  await expectRefused(room, () => pupil.command('schedule show'), /teacher/);
  const remove = buttonsOf(list)[0].customId;
  const own = await pupil.command('help');
  for (const action of ['remove', 'resume', 'page']) {
    await expectRefused(room, () => pupil.press(own, remove.replace('remove', action), { force: true }), /teacher/);
  }
  const abroad = room.member('Thor', { permissions: ['ManageGuild'] }, room.discord.addGuild().addChannel());
  const theirs = await abroad.command('schedule show');
  await expectRefused(room, () => abroad.press(theirs, remove, { force: true }), /already been removed/);

  teacher.raw.roleIds.delete(staff.id);
  await expectRefused(room, () => teacher.press(list, 'Remove'), /teacher/);
});

test('what cannot be scheduled is refused with its reason', async () => {
  const room = await openClassroom();
  await room.add();
  await expectRefused(room, () => room.add({ time: '16.00' }), /already has/);
  await expectRefused(room, () => room.add({ time: '4' }), /cannot tell what time/);
  await expectRefused(room, () => room.add({ game: 'winners', rounds: 3 }), /`rounds` does not go with `game:winners`/);
  await expectRefused(room, () => room.add({ list: 'French', topic: 'tables' }), /not both/);
  await expectRefused(room, () => room.add({ time: '9am', list: 'French' }), /no list/);
  const closed = room.guild.addChannel();
  closed.denyBot('SendMessages');
  await expectRefused(room, () => room.add({}, closed), /Send Messages/);
});

test('a role that the bot cannot notify comes with a warning', async () => {
  const room = await openClassroom();
  room.channel.denyBot('MentionEveryone');
  expect(textOf(await room.add({ role: room.staff }))).toContain('not notified');
  expect(textOf(await room.add({ role: room.form, time: '5pm' }))).not.toContain('not notified');
});

test('a server has 25, in pages, and one that is removed is removed once and never runs', async () => {
  const room = await openClassroom();
  const { teacher } = room;
  await room.add();
  for (let minute = 10; minute < 34; minute++) await room.add({ day: 'friday', time: `9:${minute}` });
  await expectRefused(room, () => room.add({ time: '5pm' }), /25/);

  const first = await teacher.command('schedule show');
  let page = first;
  for (let turns = 0; turns < 4; turns++) page = await teacher.press(page, 'Next');
  expect(textOf(page)).toContain('Fridays at 09:33');
  expect(textOf(await teacher.press(first.message, 'Remove'))).toMatch(/Removed.*Every day at 16:00.*24 of 25/s);
  await expectRefused(room, () => teacher.press(first.message, 'Remove'), /already been removed/);
  expect(await room.postsUntil('2026-03-04T16:30Z')).toEqual([]);
});

describe('in Europe/Berlin', () => {
  const inBerlin = (time: string) => openClassroom({ time, timezone: 'Europe/Berlin' });

  test('09:00 daily posts once at 07:00 UTC on 24 October 2026 and once at 08:00 UTC on the 25th', async () => {
    const room = await inBerlin('2026-10-24T05:00Z');
    await room.add({ time: '09:00' });
    expect(await room.postsUntil('2026-10-25T10:00Z')).toEqual(['2026-10-24T07:00Z', '2026-10-25T08:00Z']);
  });

  test.each([
    ['skip it', '2026-03-28T23:00Z', '2026-03-29T01:30Z', '2026-03-29T04:00Z', '2026-03-30T00:30Z'],
    ['show it twice', '2026-10-24T23:00Z', '2026-10-25T00:30Z', '2026-10-25T04:00Z', '2026-10-26T01:30Z'],
  ])('02:30 fires once on the day that the clocks %s', async (_how, from, fires, until, next) => {
    const room = await inBerlin(from);
    await room.add({ time: '02:30' });
    expect(await room.postsUntil(until)).toEqual([fires]);
    expect(await room.shown()).toContain(stamp(next));
  });

  test('a change of zone moves the next run, and never repeats the day’s', async () => {
    const room = await inBerlin('2026-03-04T13:00Z');
    await room.add();
    await room.admin.command('admin settings', { timezone: 'Europe/Helsinki' });
    expect(await room.postsUntil('2026-03-04T14:30Z')).toEqual(['2026-03-04T14:00Z']);
    await room.admin.command('admin settings', { timezone: 'Europe/London' });
    expect(await room.postsUntil('2026-03-04T16:30Z')).toEqual([]);
    expect(await room.shown()).toContain(stamp('2026-03-05T16:00Z'));
  });
});

test('winners posts last week’s podium, and pings nobody for a week without points', async () => {
  const room = await openClassroom();
  const { pupil, teacher, form } = room;
  for (const [member, points] of [
    [pupil, 2],
    [teacher, 1],
  ] as const) {
    let card = await member.command('practice');
    for (let left = points; left > 0; left--) card = await member.answer(card, solve(card));
  }
  await room.add({ game: 'winners', day: 'monday', role: form });

  await room.jumpTo('2026-03-09T16:00Z');
  expect(textOf(room.last())).toMatch(/🥇 Atreus · 2 points\n🥈 Freya · 1 point/);
  expect(room.last()).toMatchObject({ pinged: [form.id], attachments: [{ filename: 'podium.webp' }] });
  expect(labelsOf(await pupil.press(room.last(), 'Practice'))).toContain('Answer');

  await room.jumpTo('2026-03-16T16:00Z');
  expect(textOf(room.last())).toContain('Nobody scored');
  expect(room.last().pinged).toEqual([]);
});

describe('in a busy channel', () => {
  test('it waits for the other game to end', async () => {
    const room = await openClassroom({ time: '2026-03-04T15:59:59Z' });
    await room.add({ role: room.form });
    const other = await room.pupil.command('quiz');
    await room.wait(5);
    expect(room.channel.messagesFor()).toHaveLength(1);
    await room.pupil.press(other, 'Stop');
    await room.wait(10);
    expect(room.last().pinged).toEqual([room.form.id]);
  });

  test('it is skipped after a quarter of an hour and says so, but is never paused', async () => {
    const room = await openClassroom();
    await room.add();
    for (const day of ['04', '05', '06']) {
      await room.pupil.command('quiz', { starts_in: 600 });
      for (const time of ['16:00', '16:08', '16:16']) await room.jumpTo(`2026-03-${day}T${time}Z`);
      expect(textOf(room.last())).toMatch(/skipped today.*Another game/s);
      await room.admin.command('admin stop');
    }
    expect(await room.shown()).toMatch(/Next:.*skipped.*Another game/s);
  });
});

describe('after three failures running it is paused, with the reason', () => {
  const failThrice = async (room) => {
    for (const day of ['04', '05', '06']) {
      expect(await room.shown()).not.toContain('Paused');
      await room.jumpTo(`2026-03-${day}T16:00Z`);
    }
  };

  test.each(['quiz', 'winners'])('for %s that may not be posted, until a teacher resumes it', async (game) => {
    const room = await openClassroom();
    await room.add({ game });
    room.channel.denyBot('SendMessages');
    await failThrice(room);
    const list = await room.teacher.command('schedule show');
    expect(textOf(list)).toMatch(/Paused.*Send Messages/s);

    room.channel.allowBot('SendMessages');
    await room.jumpTo('2026-03-07T16:00Z');
    expect(room.channel.messagesFor()).toEqual([]);
    expect(labelsOf(await room.teacher.press(list, 'Resume'))).toEqual(['Remove']);
    await room.jumpTo('2026-03-08T16:00Z');
    expect(room.channel.messagesFor()).toHaveLength(1);
  });

  test('for a thread that is locked, though one that is only archived is woken', async () => {
    const room = await openClassroom();
    const [archived, locked] = [room.channel.addThread(), room.channel.addThread()];
    for (const thread of [archived, locked]) await room.add({ game: 'winners' }, thread);
    archived.archive();
    locked.lock();
    await failThrice(room);
    expect(await room.shown()).toMatch(/Paused.*must not be locked.*Next:/s);
    expect(archived.messagesFor()).toHaveLength(3);
  });

  test('for a deleted channel', async () => {
    const room = await openClassroom();
    const doomed = room.guild.addChannel();
    await room.add({}, doomed);
    doomed.delete();
    await failThrice(room);
    expect(await room.shown()).toMatch(/Paused.*channel has been deleted/s);
  });

  test('for a deleted list, which the channel is told, until one of that name is imported', async () => {
    const room = await openClassroom();
    const { teacher } = room;
    const importList = async (question: string) => {
      const file = { filename: 'list.csv', bytes: Buffer.from(`question,answer\n${question},yes\n`) };
      const preview = await teacher.command('list import', { name: 'French', file });
      await teacher.press(await preview.completed(), 'Save');
    };
    await importList('Old?');
    await room.add({ list: 'french', role: room.form });
    await teacher.press(await teacher.command('list delete', { name: 'French' }), 'Confirm');
    await failThrice(room);
    expect(textOf(room.last())).toMatch(/list has been deleted.*now paused/s);
    expect(room.channel.messagesFor().map(({ pinged }) => pinged)).toEqual([[], [], []]);

    const list = await teacher.command('schedule show');
    await expectRefused(room, () => teacher.press(list, 'Resume'), /still missing/);
    await importList('What is oui?');
    await teacher.press(list, 'Resume');
    await room.jumpTo('2026-03-07T16:00Z');
    await room.wait(60);
    expect(textOf(room.last())).toContain('What is oui?');
  });

  test('but a run that works starts the count again', async () => {
    const room = await openClassroom();
    await room.add({ game: 'winners' });
    for (const day of ['04', '05', '06', '07', '08']) {
      room.channel[day === '06' ? 'allowBot' : 'denyBot']('SendMessages');
      await room.jumpTo(`2026-03-${day}T16:00Z`);
    }
    expect(await room.shown()).toMatch(/Next:.*skipped/s);
  });
});

test('a damaged schedule is set aside, and the others go on', async () => {
  const room = await openClassroom({ expectTrouble: true });
  await room.add({ game: 'winners' });
  await room.add();
  await execute(room, `UPDATE "Schedule" SET "day" = 'someday' WHERE "game" = 'winners'`);
  expect(await room.postsUntil('2026-03-04T16:20Z')).toEqual(['2026-03-04T16:00Z']);
  expect((await rowsOf(room, 'Damage')).map(({ place }) => place)).toEqual([expect.stringContaining('Schedule.day')]);
  expect(await rowsOf(room, 'Job')).toHaveLength(1);
});
