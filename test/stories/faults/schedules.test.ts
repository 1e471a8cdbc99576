import { describe, expect, test } from '@jest/globals';
import { textOf } from '../../../src/standin/index.ts';
import { secondsLeft } from '../../support/play.ts';
import { openClassroom } from '../../support/schedules.ts';
import { execute, rowsOf } from '../../support/stored.ts';
import { ALWAYS, on } from './setup.ts';

const A_SECOND_BEFORE = { time: '2026-03-04T15:59:59Z' };

describe('downtime', () => {
  test.each([
    [590, 1],
    [610, 0],
  ])('of %i seconds across its time gives %i games', async (downForSeconds, games) => {
    const room = await openClassroom(A_SECOND_BEFORE);
    await room.add();
    await room.restart({ downForSeconds });
    expect(room.channel.messagesFor()).toHaveLength(games);
    expect((await room.shown()).includes('I was offline')).toBe(games === 0);
    expect(await room.shown()).toContain(`<t:${Date.parse('2026-03-05T16:00Z') / 1000}:F>`);
  });

  test('of the server alone counts too', async () => {
    const room = await openClassroom(A_SECOND_BEFORE);
    await room.add();
    const elsewhere = room.member('Mimir', {}, room.discord.addGuild().addChannel());
    room.guild.startOutage();
    await elsewhere.command('help');
    for (const time of ['16:00', '16:08', '16:16']) await room.jumpTo(`2026-03-04T${time}Z`);
    room.guild.endOutage();
    await elsewhere.command('help');
    await room.wait(1);
    expect(room.channel.messagesFor()).toEqual([]);
    expect(await room.shown()).toContain('I was offline');
  });

  test('is not a wait in the queue, however long', async () => {
    const room = await openClassroom(A_SECOND_BEFORE);
    await room.add({ game: 'winners' });
    room.discord.faults.rateLimit({ retryAfterMs: 20_000, shared: true, times: ALWAYS, when: on('channelPost') });
    for (const time of ['16:00', '16:08', '16:16']) await room.jumpTo(`2026-03-04T${time}Z`);
    expect(room.channel.messagesFor()).toEqual([]);
    room.discord.faults.clear();
    await room.jumpTo('2026-03-04T16:24Z');
    expect(room.channel.messagesFor()).toHaveLength(1);
  });
});

test('a game that Discord fails to take is tried again, and after a minute called off with that reason', async () => {
  const room = await openClassroom(A_SECOND_BEFORE);
  await room.add();
  await room.add({ time: '16:05' });
  room.discord.faults.serverError({ times: ALWAYS, when: on('channelPost') });
  await room.wait(90);
  expect(await room.shown()).toContain('Discord would not take');

  await room.jumpTo('2026-03-04T16:05Z');
  room.discord.faults.clear();
  await room.wait(2);
  expect(room.channel.messagesFor().map((post) => secondsLeft(post, room.clock.now()))).toContain(60);
});

// Five minutes outlast Discord's memory of a nonce.
describe.each(['quiz', 'winners'])('%s that is cut off for five minutes', (game) => {
  test.each([
    ['before', 'serverError'],
    ['after', 'loseReply'],
  ])('%s Discord took the post appears once', async (_when, fault) => {
    const room = await openClassroom(A_SECOND_BEFORE);
    await room.add({ game, role: room.form });
    room.discord.faults[fault]({ times: ALWAYS, when: on('channelPost') });
    await room.wait(1);
    room.discord.faults.clear();
    await room.restart({ downForSeconds: 300 });
    if (game === 'quiz') expect(secondsLeft(room.last(), room.clock.now())).toBe(60);
    await room.wait(12);
    expect(room.channel.messagesFor()).toHaveLength(1);
    expect(await rowsOf(room, 'Schedule')).toMatchObject([{ postingId: null, problem: null }]);
  });
});

/** Gives each channel's server a copy of the one stored schedule. The bot finds them at its next start. */
function copySchedule(room, channels) {
  const servers = channels.map(({ id, guild }) => `('${guild.id}', ${BigInt(guild.id) >> 22n}, '${id}')`);
  const each = `(VALUES ${servers}) AS servers`;
  return execute(
    room,
    `INSERT INTO "Guild" ("id", "shardKey") SELECT column1, column2 FROM ${each};
    INSERT INTO "Job" ("guildId", "shardKey", "key", "kind", "token", "dueAt")
      SELECT column1, column2, column3, "kind", "token", "dueAt" FROM "Job", ${each};
    INSERT INTO "Schedule" ("guildId", "channelId", "id", "locale", "game", "day", "minutes", "nextAt", "nextDate", "failures")
      SELECT column1, column3, column3, "locale", "game", "day", "minutes", "nextAt", "nextDate", 0 FROM "Schedule", ${each}`,
  );
}

test('1,000 servers scheduled for one minute each get their quiz and its whole countdown, under the rate limits', async () => {
  const room = await openClassroom({ ...A_SECOND_BEFORE, standIn: { rateLimits: {}, checks: false } });
  const { discord, clock } = room;
  const others = Array.from({ length: 999 }, () => discord.addGuild().addChannel());
  await room.add();
  await copySchedule(room, others);
  await room.restart();

  const [posts, taken] = [[], []];
  discord.onChange((change) => {
    if (change.kind === 'request' && change.request.status !== 429) taken.push(change.request.route);
    if (change.kind !== 'posted') return;
    posts.push(change.message);
    // The limits run on real time, so the bot's clock is given the fiftieth of a second that each post takes.
    clock.advance(20);
  });
  await room.wait(1);

  const channelIds = [room.channel, ...others].map(({ id }) => id);
  expect(posts.map(({ channelId }) => channelId).sort()).toEqual(channelIds.sort());
  expect(taken).toEqual(channelIds.map(() => 'channelPost'));
  const quizzes = new Map((await rowsOf(room, 'Quiz')).map((quiz) => [quiz.channelId, quiz]));
  const hasWholeCountdown = (post) => {
    const { endedAt, state } = quizzes.get(post.channelId);
    const { deadline } = JSON.parse(state);
    const isShown = textOf(post).includes(`<t:${Math.floor(deadline / 1000)}:R>`);
    return endedAt === null && isShown && deadline - post.createdAt > 59_000;
  };
  expect(posts.filter((post) => !hasWholeCountdown(post))).toEqual([]);
  expect((await rowsOf(room, 'Schedule')).filter(({ problem, postingId }) => problem || postingId)).toEqual([]);
}, 120_000);
