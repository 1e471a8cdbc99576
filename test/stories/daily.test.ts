import { describe, expect, test } from '@jest/globals';
import { buttonsOf, textOf } from '../../src/standin/index.ts';
import { playDaily } from '../support/daily.ts';
import { labelsOf, openWithMembers, secondsLeft } from '../support/play.ts';
import { adminOf, erase, exportOf } from '../support/records.ts';
import { evaluate, questionOn, solve } from '../support/solve.ts';
import { answersOf, characterOf, execute, expectRefused, rowsOf } from '../support/stored.ts';

const streakOn = (shown) => Number(/(\d+)-day\*\* streak/.exec(textOf(shown))?.[1]);
const finish = async (player) => streakOn((await playDaily(player, '++-++')).card);
const board = async (player) => textOf(await player.command('leaderboard', { by: 'streak' }));
const setZone = (server, timezone) => adminOf(server).command('admin settings', { timezone });

/** The stories start at noon UTC on 4 March 2026. */
async function goTo(server, time: string) {
  server.clock.advance(Date.parse(time) - server.clock.now());
  await server.idle();
}

describe('the daily', () => {
  test('is five rising sums, the same for one server on one day and for no other', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await expectRefused(server, () => kratos.command('daily'), /5 sums/);
    const { asked } = await playDaily(kratos, '+++++');
    await server.restart();
    expect((await playDaily(atreus, '-----')).asked).toEqual(asked);
    const answers = await answersOf(server, kratos);
    expect(answers.map(({ source, question }) => `${source} ${question.level}`)).toEqual(
      [1, 3, 5, 7, 9].map((level) => `daily ${level}`),
    );

    await goTo(server, '2026-03-05T12:00Z');
    expect((await playDaily(kratos, '+++++')).asked).not.toEqual(asked);
    // Another bot, with the same code, ids and date.
    const other = await openWithMembers({ seed: 2 });
    expect(other.server.guild.id).toBe(server.guild.id);
    expect((await playDaily(other.kratos, '+++++')).asked).not.toEqual(asked);
  });

  test('times only the open sums, pays its bonus once, and then shows the result and when the next comes', async () => {
    const { server, kratos } = await openWithMembers();
    const { card } = await playDaily(kratos, '++-+');
    await server.wait(20);
    await kratos.press(card, 'Answer');
    await server.wait(65);
    const [form, twin] = [await kratos.press(card, 'Answer'), await kratos.press(card, 'Answer')];
    const { xp } = await characterOf(server, kratos);
    await kratos.submit(form, -4040);
    await expectRefused(server, () => kratos.submit(twin, solve(twin)), /already answered/);
    expect(await characterOf(server, kratos)).toMatchObject({ xp: xp + 25, dayStreak: 1, streak: 0, bestStreak: 2 });

    const again = await expectRefused(server, () => kratos.command('daily'), /🟩🟩🟥🟩🟥\n\*\*3 of 5.*1:05/u);
    expect(textOf(again)).toContain(`❌ \`${questionOn(form)}\``);
    expect(secondsLeft(again, server.clock.now())).toBe(12 * 3600 - 85);
    expect(labelsOf(again)).not.toContain('Answer');
  });

  test('resumes after a restart, takes /answer for a shown sum only, and charges nothing for an unreadable one', async () => {
    const { server, kratos } = await openWithMembers();
    const form = await kratos.press((await playDaily(kratos, '+-')).card, 'Answer');
    await expectRefused(server, () => kratos.submit(form, '1 + 1'), /expression/);
    await server.restart({ downForSeconds: 3600 });
    const resumed = await kratos.command('daily');
    expect(textOf(resumed)).toMatch(/🟩🟥⬜⬜⬜.*Sum 3 of 5/su);
    expect(questionOn(resumed)).toBe(questionOn(form));
    const send = () => kratos.command('answer', { value: `${solve(form)}` });
    expect(textOf(await send())).toContain('🟩🟥🟩⬜⬜');
    await expectRefused(server, send, /./);
  });

  test('is shared once, with squares, time and streak and nothing of the sums', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    const { card, asked } = await playDaily(kratos, '++-++');
    expect(server.last()).toBeUndefined();
    await kratos.press(card, 'Share');
    expect(textOf(server.last())).toBe(
      '### Kratos\n-# 🗓️ Daily · 4 Mar 2026\n# 🟩🟩🟥🟩🟩\n**4 of 5** right · ⏱️ **0:00**\n🔥 **1-day** streak',
    );
    await expectRefused(server, () => kratos.press(card, 'Share'), /already shared/);
    expect(buttonsOf(await kratos.command('daily'))[0]).toMatchObject({ label: 'Share', disabled: true });
    const invited = await atreus.press(server.last(), 'Play the daily');
    expect((await playDaily(atreus, '+', invited)).asked).toEqual(asked.slice(0, 1));
  });

  test('is exported without the sums to come or any answer', async () => {
    const { kratos } = await openWithMembers();
    const { card, asked } = await playDaily(kratos, '+');
    const form = await kratos.press(card, 'Answer');
    expect((await exportOf(kratos)).daily).toMatchObject({
      questions: [...asked, questionOn(form)],
      marks: [{ given: `${evaluate(asked[0])}`, correct: true }],
    });
  });

  test.each(['++', '+++++'])('gives no second go after %s and two erasures, until tomorrow', async (marks) => {
    const { server, kratos } = await openWithMembers();
    const offer = await kratos.command('daily');
    await playDaily(kratos, marks);
    await erase(kratos);
    expect(await rowsOf(server, 'Daily')).toEqual([]);
    await kratos.command('character create', { name: 'Again' });
    await erase(kratos);
    await expectRefused(server, () => kratos.command('daily'), /already had your go/);
    await expectRefused(server, () => kratos.press(offer, 'Answer'), /already had your go/);
    await goTo(server, '2026-03-05T00:00Z');
    expect(await finish(kratos)).toBe(1);
  });

  test('that is damaged is set aside, keeps the streak and is not paid again', async () => {
    const { server, kratos } = await openWithMembers({ expectTrouble: true });
    await finish(kratos);
    await execute(server, `UPDATE "Daily" SET "state" = '{'`);
    expect(textOf(await kratos.command('daily'))).toMatch(/already had your go/);
    expect(await rowsOf(server, 'Damage')).toHaveLength(1);
    await goTo(server, '2026-03-05T12:00Z');
    expect(await finish(kratos)).toBe(2);
  });
});

describe('the day streak', () => {
  test('follows the server’s calendar through a day of 25 hours', async () => {
    const { server, kratos } = await openWithMembers();
    await setZone(server, 'America/New_York');
    await goTo(server, '2026-11-01T00:30-04:00');
    const first = await finish(kratos);
    await goTo(server, '2026-11-01T23:30-05:00');
    const second = await expectRefused(server, () => kratos.command('daily'), /1 Nov 2026/);
    expect(secondsLeft(second, server.clock.now())).toBe(1800);
    await goTo(server, '2026-11-02T08:00-05:00');
    expect([first, streakOn(second), await finish(kratos)]).toEqual([1, 1, 2]);
  });

  test('is ranked only while it lives, and starts again after a missed day', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await finish(kratos);
    await goTo(server, '2026-03-05T12:00Z');
    await finish(kratos);
    await goTo(server, '2026-03-06T23:59Z');
    await finish(atreus);
    expect(await board(atreus)).toMatch(/🥇 Kratos · 🔥 \*\*2 days\*\*\n🥈 Atreus/);
    await goTo(server, '2026-03-07T00:00Z');
    expect(await board(kratos)).toMatch(/🥇 Atreus · 🔥 \*\*1 day\*\*.*Kratos · not ranked/s);
    expect(await finish(kratos)).toBe(1);
    expect((await characterOf(server, kratos)).bestDayStreak).toBe(2);
  });

  test('outlives a restart, which gives no second go, and goes with an erasure', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await finish(kratos);
    await server.restart();
    expect(labelsOf(await expectRefused(server, () => kratos.command('daily'), /1-day/))).not.toContain('Answer');
    await server.restart({ downForSeconds: 24 * 3600 });
    expect(await finish(kratos)).toBe(2);
    expect((await exportOf(kratos)).character).toMatchObject({ dayStreak: 2, bestDayStreak: 2 });

    await erase(kratos);
    expect(await board(atreus)).not.toContain('Kratos');
    await goTo(server, '2026-03-06T12:00Z');
    expect(await finish(kratos)).toBe(1);
  });

  test('counts a daily finished within an hour of midnight for the day it was begun, and drops a later one', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await finish(kratos);
    await goTo(server, '2026-03-05T23:58Z');
    await playDaily(kratos, '++');
    const { card: left } = await playDaily(atreus, '++');
    const form = await atreus.press(left, 'Answer');

    await goTo(server, '2026-03-06T00:59Z');
    const { card } = await playDaily(kratos, '+++');
    expect(streakOn(card)).toBe(2);
    expect(streakOn((await playDaily(kratos, '+++++', await kratos.press(card, 'Daily'))).card)).toBe(3);

    await goTo(server, '2026-03-06T01:00Z');
    await expectRefused(server, () => atreus.submit(form, solve(form)), /daily is over/);
    expect(textOf(await atreus.press(left, 'Answer'))).toMatch(/6 Mar 2026\*\*\n## ⬜⬜⬜⬜⬜/);
  });

  test('is neither paid twice nor broken by a change of zone', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await goTo(server, '2026-03-05T01:00Z');
    await finish(kratos);
    await finish(atreus);
    // It is 4 March there.
    await setZone(server, 'Pacific/Pago_Pago');
    await expectRefused(server, () => kratos.command('daily'), /5 Mar 2026.*1-day/s);

    // From 5 March straight to the 7th.
    await goTo(server, '2026-03-06T10:30Z');
    await setZone(server, 'Pacific/Kiritimati');
    expect(await finish(kratos)).toBe(2);
    await setZone(server, 'UTC');
    await expectRefused(server, () => kratos.command('daily'), /7 Mar 2026.*2-day/s);
    await goTo(server, '2026-03-08T12:00Z');
    expect([await finish(kratos), await finish(atreus)]).toEqual([3, 2]);
  });
});
