import { describe, expect, test } from '@jest/globals';
import { DAY, HOUR } from '../../src/game/time.ts';
import { textOf } from '../../src/standin/index.ts';
import { runSql } from '../support/database-faults.ts';
import { labelsOf, openWithMembers } from '../support/play.ts';
import { act, nextBoard, plantBossOnItsKnees } from '../support/raids.ts';
import { adminOf, erase, exportOf } from '../support/records.ts';
import { questionOn } from '../support/solve.ts';
import { characterOf, execute, expectRefused, rowsOf } from '../support/stored.ts';

const NOW = { starts_in: 0 };

test('prizes taper through the server’s day, also across erasure, and start afresh at its midnight', async () => {
  const { server, kratos } = await openWithMembers();
  // The clock shows 12:00 UTC, which is 21:00 there.
  await adminOf(server).command('admin settings', { timezone: 'Asia/Tokyo' });
  const win = async () => {
    const board = await kratos.command('raid', NOW);
    await plantBossOnItsKnees(server);
    await act(kratos, board);
    await execute(server, `UPDATE "RaidPlayer" SET "answered" = 12, "correct" = 12`);
    const before = (await characterOf(server, kratos)).xp;
    const ending = textOf(await nextBoard(server));
    const paid = (await characterOf(server, kratos)).xp - before;
    expect([ending.includes(`+${paid} XP`), ending.includes('Raids pay less')]).toEqual([true, paid < 74]);
    return paid;
  };

  expect([await win(), await win()]).toEqual([74, 50]);
  await erase(kratos);
  expect(await win()).toBe(32);
  await erase(kratos);
  expect(await win()).toBe(19);
  await server.restart({ downForSeconds: (3 * HOUR) / 1000 });
  expect(await win()).toBe(74);
});

test('an end that is still due at a restart is shown again, and not paid again', async () => {
  const { server, kratos } = await openWithMembers();
  const board = await kratos.command('raid', NOW);
  await plantBossOnItsKnees(server);
  await act(kratos, board);
  const { xp } = await characterOf(server, kratos);
  await nextBoard(server);
  await execute(server, `UPDATE "Raid" SET "dueAt" = "endedAt"`);
  const edits: string[] = [];
  server.discord.onChange((change) => 'message' in change && edits.push(textOf(change.message)));
  await server.restart();
  await server.wait(1);

  expect(edits).toEqual([expect.stringMatching(/is beaten.*\+8 XP.*New badge for Kratos/s)]);
  expect((await characterOf(server, kratos)).xp).toBe(xp + 8);
});

describe('erasure', () => {
  test('takes the name off a countdown', async () => {
    const { server, kratos, atreus } = await openWithMembers();
    await atreus.press(await kratos.command('raid'), 'Join');
    await erase(kratos);
    expect(textOf(server.last())).toContain('In the party: Atreus');
    expect(await server.dump()).not.toMatch(new RegExp(`Kratos|${kratos.id}`));
  });

  test('in mid-fight leaves what the member gave, and buys neither another sum nor a second move', async () => {
    const { server, kratos, atreus, freya } = await openWithMembers();
    const board = await kratos.command('raid', NOW);
    await plantBossOnItsKnees(server);
    const sum = questionOn(await atreus.press(board, 'Attack'));
    await erase(atreus);
    expect(questionOn(await atreus.press(board, 'Attack'))).toBe(sum);
    for (const player of [kratos, atreus, freya]) await act(player, board);
    await erase(kratos);
    await expectRefused(server, () => kratos.press(board, 'Attack'), /already made your move/);

    const ending = textOf(await nextBoard(server));
    expect(ending).toContain('**Former player**\n-# ⚔️ 10');
    expect(ending).toContain('**Atreus** · +8 XP');
    expect(await server.dump()).not.toMatch(new RegExp(`Kratos|${kratos.id}`));
  });
});

test('the export has the member’s raids, and their open sum without its answer', async () => {
  const { server, kratos, atreus } = await openWithMembers();
  const board = await kratos.command('raid', NOW);
  for (const player of [kratos, atreus]) await act(player, board, 'Guard');
  const form = await kratos.press(await nextBoard(server), 'Attack');

  const { raidsPlayed, raidsStarted, answers } = await exportOf(kratos);
  expect(raidsPlayed).toMatchObject([{ guard: 10, openSum: questionOn(form), raid: raidsStarted[0] }]);
  expect(JSON.stringify(raidsPlayed)).not.toMatch(/"answer"|random/);
  expect(answers).toMatchObject([{ source: 'raid' }]);
  expect((await exportOf(atreus)).raidsStarted).toEqual([]);
});

test('a raid that nobody played goes after a day, and the rest with their server', async () => {
  const { server, kratos } = await openWithMembers();
  await kratos.press(await kratos.command('raid'), 'Stop');
  await act(kratos, await kratos.command('raid', NOW));
  await adminOf(server).command('admin stop');
  await server.restart({ downForSeconds: DAY / 1000 });
  expect(await rowsOf(server, 'Raid')).toHaveLength(1);
  expect(await rowsOf(server, 'RaidPlayer')).toMatchObject([{ answered: 1 }]);

  server.guild.removeBot();
  await server.restart();
  await server.restart({ downForSeconds: (30 * DAY) / 1000 });
  expect(await server.dump()).not.toMatch(/^Raid/m);
});

describe('damage', () => {
  test('to a sum is set aside, and the member gets another', async () => {
    const { server, kratos } = await openWithMembers({ expectTrouble: true });
    const board = await kratos.command('raid', NOW);
    await kratos.press(board, 'Attack');
    await runSql(server.databaseUrl, `UPDATE "RaidPlayer" SET "sum" = '{"rubbish'`);
    expect(textOf(await act(kratos, board))).toContain('full strength');
    expect(await rowsOf(server, 'Damage')).toMatchObject([{ content: '{"rubbish' }]);
  });

  test('to a raid stops it, tells the party and frees the channel', async () => {
    const { server, kratos } = await openWithMembers({ expectTrouble: true });
    const board = await kratos.command('raid', NOW);
    await act(kratos, board);
    await kratos.press(await nextBoard(server), 'Attack');
    await runSql(server.databaseUrl, `UPDATE "Raid" SET "state" = '{"format":1}'`);
    await server.wait(26);
    expect(textOf(server.last())).toContain('stopped, with no result');
    expect(labelsOf(await kratos.command('raid'))).toContain('Join');
  });
});
