import { describe, expect, test } from '@jest/globals';
import { textOf } from '../../src/standin/index.ts';
import { labelsOf } from '../support/play.ts';
import { erase } from '../support/records.ts';
import { openClassroom } from '../support/schedules.ts';

describe.each(['quiz', 'raid', 'tournament'])('the starter of a %s', (game) => {
  async function scheduled() {
    const room = await openClassroom();
    await room.add({ game });
    await room.jumpTo('2026-03-04T16:00Z');
    return room;
  }

  test('is any teacher, and no pupil, if a schedule opened it', async () => {
    const room = await scheduled();
    const countdown = room.last();
    if (game === 'tournament') {
      for (const player of [room.pupil, room.member('Mimir'), room.member('Brok')])
        await player.press(room.last(), 'Join');
    }
    for (const label of ['Start', 'Stop'])
      expect(textOf(await room.pupil.press(countdown, label))).toContain('Only whoever');
    await room.teacher.press(countdown, 'Start');
    expect(labelsOf(room.last())).toContain({ quiz: 'Answer', raid: 'Attack', tournament: 'Ready' }[game]);
  });

  test('is not a teacher, until the member who opened it is erased', async () => {
    const room = await openClassroom();
    await room.pupil.command(game, { starts_in: 60 });
    expect(textOf(await room.teacher.press(room.last(), 'Stop'))).toContain('Only whoever');
    await erase(room.pupil);
    await room.teacher.press(room.last(), 'Stop');
    expect(textOf(room.last())).toContain('🛑');
  });
});
