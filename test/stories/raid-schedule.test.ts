import { expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { labelsOf } from '../support/play.ts';
import { act, nextBoard, plantBossOnItsKnees } from '../support/raids.ts';
import { openClassroom } from '../support/schedules.ts';
import { expectRefused } from '../support/stored.ts';

test('a scheduled raid has no starter, pings only on its countdown, and is fought to its end', async () => {
  const room = await openClassroom();
  await room.add({ game: 'raid', role: room.form });
  await room.jumpTo('2026-03-04T16:00Z');
  const countdown = room.last();
  expect([countdown.pinged, labelsOf(countdown)]).toEqual([[room.form.id], ['Join', 'Start', 'Stop']]);
  await expectRefused(room, () => room.pupil.press(countdown, 'Stop'), /Manage Messages/);

  const board = await nextBoard(room);
  expect(board.pinged).toEqual([]);
  await plantBossOnItsKnees(room);
  await act(room.pupil, board);
  expect(textOf(await nextBoard(room))).toMatch(/is beaten.*Atreus/s);
});
