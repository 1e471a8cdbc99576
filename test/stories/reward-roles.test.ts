import { describe, expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { openClassroom } from '../support/schedules.ts';
import { solve } from '../support/solve.ts';
import { expectRefused, plantCharacter, rowsOf } from '../support/stored.ts';

async function openWithRoles(options = {}) {
  const room = await openClassroom(options);
  const { guild, admin } = room;
  guild.botRole.update({ permissions: ['ManageRoles'] });
  admin.raw.roleIds.add(guild.addRole({ position: 50 }).id);
  /** Lets the bot hear of what has changed, and run the jobs that follow. */
  const settle = async () => {
    await admin.command('help');
    await room.wait(1);
  };
  return {
    ...room,
    settle,
    list: async () => textOf(await admin.command('admin reward')),
    holds: (member, ...roles) => roles.map(({ id }) => member.raw.roleIds.has(id)),
    roleRequests: () => room.discord.requests.filter(({ route }) => route.endsWith('Role')),
    async reward(earnedBy, role = guild.addRole()) {
      expect(textOf(await admin.command('admin reward', { role, ...earnedBy }))).toContain('saved');
      await settle();
      return role;
    },
    async play(member, answers = 1) {
      let card = await member.command('practice');
      for (let left = answers; left > 0; left--) card = await member.answer(card, solve(card));
      expect(textOf(card)).toContain('Well Done!');
      await settle();
    },
  };
}

test('a member who has passed several levels gets each role when they next play, once, and the next on levelling up', async () => {
  const room = await openWithRoles();
  const { pupil } = room;
  await plantCharacter(room, pupil, { level: 4, xp: 5000 });
  const roles = [await room.reward({ level: 2 }), await room.reward({ level: 4 }), await room.reward({ level: 5 })];
  expect(room.holds(pupil, ...roles)).toEqual([false, false, false]);

  await room.play(pupil);
  expect(room.holds(pupil, ...roles)).toEqual([true, true, false]);
  await pupil.command('levelup');
  await room.restart();
  expect(room.holds(pupil, ...roles)).toEqual([true, true, true]);
  await room.play(pupil, 2);
  expect(room.roleRequests()).toHaveLength(3);
  expect(await rowsOf(room, 'Job')).toEqual([]);
});

test('many roles go out at Discord’s pace, through an outage, and one who has left is passed over', async () => {
  const room = await openWithRoles();
  const { pupil, teacher, guild, discord } = room;
  const roles = [];
  while (roles.length < 12) roles.push(await room.reward({ level: 1 }));
  discord.faults.serverError({ times: 4, when: ({ route }) => route === 'giveRole' });
  await room.play(pupil);
  await room.wait(3);
  expect(room.holds(pupil, ...roles).filter(Boolean)).toHaveLength(10);
  await room.wait(10);
  expect(room.holds(pupil, ...roles)).not.toContain(false);

  await teacher.command('practice');
  guild.members.delete(teacher.id);
  await room.wait(12);
  expect(await rowsOf(room, 'RewardGrant')).toHaveLength(12);
  expect(room.channel.messagesFor()).toEqual([]);
});

describe('setting a reward', () => {
  test('takes Manage Server, Manage Roles, and a rank above the role or owning the server', async () => {
    const room = await openWithRoles();
    const role = room.guild.addRole();
    const set = (member) => member.command('admin reward', { role, level: 2 }, room.channel, { force: true });
    await expectRefused(room, () => set(room.member('Thor', { permissions: ['ManageRoles'] })), /Manage Server/);
    await expectRefused(
      room,
      () => set(room.member('Sif', { permissions: ['ManageGuild'] })),
      /needs the \*\*Manage Roles/,
    );
    const peer = room.member('Baldur', { permissions: ['Administrator'], roles: [role] });
    await expectRefused(room, () => set(peer), /below your own highest/);
    room.guild.handTo(peer.raw);
    expect(textOf(await set(peer))).toContain('saved');
  });

  test('is refused for a role that the bot cannot or should not give', async () => {
    const room = await openWithRoles();
    const { guild, admin, channel } = room;
    const refuse = (role, reason) =>
      expectRefused(room, () => admin.command('admin reward', { role, level: 2 }), reason);
    await refuse(guild.addRole({ position: 101 }), /drag my role above/);
    await refuse(guild.addRole({ managed: true }), /Discord decides/);
    await refuse(guild.everyone, /Discord decides/);
    for (const permission of ['Administrator', 'ManageMessages', 'KickMembers', 'ModerateMembers']) {
      await refuse(guild.addRole({ permissions: [permission] }), /moderating permission/);
    }
    const local = guild.addRole();
    channel.allowRole(local, 'ManageMessages');
    await refuse(local, /moderating permission/);
    guild.botRole.update({ permissions: [] });
    await refuse(guild.addRole(), /I need \*\*Manage Roles\*\*. Open \*\*Server Settings/);
  });

  test('and teacher_role exclude each other, whichever is set first', async () => {
    const room = await openWithRoles();
    const { admin, staff } = room;
    await expectRefused(room, () => admin.command('admin reward', { role: staff, weekly: true }), /teacher_role/);
    const role = await room.reward({ level: 2 });
    await expectRefused(room, () => admin.command('admin settings', { teacher_role: role, rounds: 3 }), /is a reward/);
  });

  test('refuses options that do not fit together, and a 26th', async () => {
    const room = await openWithRoles();
    const role = room.guild.addRole();
    const refuse = (values, reason) => expectRefused(room, () => room.admin.command('admin reward', values), reason);
    await refuse({ role }, /together with/);
    await refuse({ level: 2 }, /together with/);
    await refuse({ role, level: 2, weekly: true }, /not both/);
    await refuse({ remove: true }, /which reward/);
    await refuse({ role, remove: true }, /no such reward/);
    for (let level = 1; level <= 25; level++) await room.reward({ level });
    await refuse({ role, level: 2 }, /25/);
  });

  test('can be undone, and members keep what they have', async () => {
    const room = await openWithRoles();
    const role = await room.reward({ level: 1 });
    await room.play(room.pupil);
    expect(await room.list()).toContain(`**Level 1** · <@&${role.id}>`);
    await room.admin.command('admin reward', { role, remove: true });
    await room.play(room.teacher);
    expect([room.holds(room.pupil, role), room.holds(room.teacher, role)]).toEqual([[true], [false]]);
    expect(await room.list()).toContain('There are none');
  });
});

describe('a reward that stops working is reported once, and harms no game and no other reward', () => {
  const breakOne = async (harm, reason) => {
    const room = await openWithRoles();
    const [role, other] = [await room.reward({ level: 1 }), await room.reward({ level: 1 })];
    harm(role);
    await room.play(room.pupil, 2);
    await room.play(room.teacher);
    expect(room.holds(room.pupil, role, other)).toEqual([false, true]);
    expect(await room.list()).toMatch(reason);
    await room.restart();
    expect(room.channel.messagesFor().map(textOf)).toEqual([expect.stringMatching(reason)]);
    return { room, role };
  };

  test.each([
    ['is moved above the bot', { position: 101 }, { position: 1 }, /drag my role above/],
    ['gains a moderating permission', { permissions: ['BanMembers'] }, { permissions: [] }, /moderating permission/],
  ])('one that %s is given as soon as that is mended', async (_how, harm, cure, reason) => {
    const { room, role } = await breakOne((role) => role.update(harm), reason);
    role.update(cure);
    await room.settle();
    expect(room.holds(room.pupil, role)).toEqual([true]);
    expect(await room.list()).not.toContain('⚠️');
  });

  test('a deleted one can be removed by an admin', async () => {
    const { room } = await breakOne((role) => role.delete(), /has been deleted/);
    const list = await room.admin.command('admin reward');
    const [id, own] = ['1:reward:-:0:tidy', await room.pupil.command('help')];
    await expectRefused(room, () => room.pupil.press(own, id, { force: true }), /Manage Server/);
    expect(textOf(await room.admin.press(list, 'Remove'))).not.toContain('deleted');
    expect(await rowsOf(room, 'Reward')).toHaveLength(1);
  });

  test('one that Discord refuses is tried again an hour later', async () => {
    const room = await openWithRoles();
    const role = await room.reward({ level: 1 });
    room.guild.hostLacksTwoFactor = true;
    await room.play(room.pupil, 3);
    expect(textOf(room.last())).toContain('two-factor');
    expect(room.roleRequests()).toHaveLength(1);
    room.guild.hostLacksTwoFactor = false;
    await room.jumpTo('2026-03-04T16:01Z');
    expect(room.holds(room.pupil, role)).toEqual([true]);
  });
});

describe('the weekly role', () => {
  test('moves to the top scorer when the server’s week ends, is shared by a tie, and lapses after an empty week', async () => {
    const room = await openWithRoles();
    const { pupil, teacher } = room;
    const role = await room.reward({ weekly: true });
    await room.admin.command('admin settings', { timezone: 'Europe/Berlin' });
    const holders = () => [pupil, teacher].filter((member) => room.holds(member, role)[0]).map(({ name }) => name);
    const playWeek = async (points: number[], end: string) => {
      for (const [index, answers] of points.entries()) await room.play([pupil, teacher][index], answers);
      const before = holders();
      await room.jumpTo(`${end}T22:59:59Z`);
      expect(holders()).toEqual(before);
      await room.wait(1);
      return holders();
    };
    expect(await playWeek([2, 1], '2026-03-08')).toEqual(['Atreus']);
    expect(await playWeek([1, 2], '2026-03-15')).toEqual(['Freya']);
    expect(await playWeek([1, 1], '2026-03-22')).toEqual(['Atreus', 'Freya']);
    await room.restart({ downForSeconds: 9 * 86_400 });
    expect(holders()).toEqual([]);
  });

  test('goes to last week’s winner at once, and is taken back when it is replaced or removed', async () => {
    const room = await openWithRoles();
    await room.play(room.pupil);
    await room.jumpTo('2026-03-10T12:00Z');
    const first = await room.reward({ weekly: true });
    expect(room.holds(room.pupil, first)).toEqual([true]);
    const second = await room.reward({ weekly: true });
    expect(room.holds(room.pupil, first, second)).toEqual([false, true]);
    await room.admin.command('admin reward', { weekly: true, remove: true });
    await room.settle();
    expect(room.holds(room.pupil, second)).toEqual([false]);
  });
});

describe('privacy', () => {
  const withBothRoles = async () => {
    const room = await openWithRoles();
    const forLevel = await room.reward({ level: 1 });
    await room.play(room.pupil);
    await room.jumpTo('2026-03-10T12:00Z');
    const roles = [forLevel, await room.reward({ weekly: true })];
    const erase = async () => {
      await room.pupil.press(await room.pupil.command('privacy delete'), 'Confirm');
      await room.settle();
    };
    return { room, roles, erase };
  };

  test('the export lists the roles, and erasure takes them back and leaves no trace', async () => {
    const { room, roles, erase } = await withBothRoles();
    const { attachments } = await (await room.pupil.command('privacy export')).completed();
    expect(JSON.parse(attachments[0].bytes.toString()).rewardRoles).toEqual(
      roles.map(({ id }) => ({ roleId: id, given: true })),
    );
    await erase();
    expect(room.holds(room.pupil, ...roles)).toEqual([false, false]);
    expect(await room.dump()).not.toContain(room.pupil.id);
  });

  test('an id that is kept to take a role back goes within a day, even if the role cannot be taken', async () => {
    const { room, erase } = await withBothRoles();
    room.guild.botRole.update({ permissions: [] });
    await erase();
    expect(await room.dump()).toContain(room.pupil.id);
    await room.jumpTo('2026-03-11T12:00Z');
    expect(await room.dump()).not.toContain(room.pupil.id);
  });
});
