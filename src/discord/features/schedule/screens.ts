import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import {
  FAILURES_TO_PAUSE,
  MOST_SCHEDULES,
  SCHEDULE_DAYS,
  SCHEDULE_PROBLEMS,
  SCHEDULED_GAMES,
} from '../../../game/schedule/timetable.ts';
import { DAY } from '../../../game/time.ts';
import type { ScheduleRecord } from '../../../services/schedule/schedules.ts';
import { GAME_ID, NOW, type Sample, type Screens, SNOWFLAKE, samplePerson, times } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { addedView, skippedView, timetableView } from './views.ts';
import { winnersView } from './winners.ts';

const ROLE_ID = '8'.repeat(20);

/** Each `index` has another game, day and problem. */
function sampleSchedule({ name }: Sample, index: number, failures = 0): ScheduleRecord {
  const pick = <Value>(values: readonly Value[]): Value => values[index % values.length] as Value;
  const game = pick(SCHEDULED_GAMES);
  const asked =
    game === 'quiz' ? { list: name.slice(0, LIST_LIMITS.nameLength), rounds: 10 } : { list: null, rounds: null };
  return {
    ...asked,
    id: `${index}`.padEnd(GAME_ID.length, 'f'),
    guildId: SNOWFLAKE,
    channelId: SNOWFLAKE,
    locale: 'en-US',
    game,
    day: pick(SCHEDULE_DAYS),
    minutes: 12 * 60,
    roleId: ROLE_ID,
    topic: null,
    next: { date: Math.floor(NOW / DAY), at: NOW },
    lastDate: null,
    postingId: null,
    failures,
    problem: failures > 0 ? pick(SCHEDULE_PROBLEMS) : null,
  };
}

export const scheduleScreens: Screens = {
  added: (t, sample) => [
    addedView(t, { schedule: sampleSchedule(sample, 0), zone: 'Europe/Berlin' }, true),
    addedView(t, { schedule: { ...sampleSchedule(sample, 0), list: null, topic: 'tables' }, zone: 'UTC' }, false),
  ],

  timetable(t, sample) {
    const timetableOf = (count: number, failures: number) => ({
      schedules: times(count, (index) => sampleSchedule(sample, index, failures)),
      zone: 'America/Argentina/Buenos_Aires',
    });
    const removed = sampleSchedule(sample, 0);
    return [
      timetableView(t, timetableOf(Math.min(sample.players, MOST_SCHEDULES), 0)),
      timetableView(t, { ...timetableOf(MOST_SCHEDULES, FAILURES_TO_PAUSE), removed }),
      timetableView(t, timetableOf(MOST_SCHEDULES, 1), 1),
      timetableView(t, timetableOf(0, 0)),
    ];
  },

  skipped: (t, sample) => [
    skippedView(t, sampleSchedule(sample, 0), 'channelBusy'),
    skippedView(t, sampleSchedule(sample, 0, FAILURES_TO_PAUSE), 'listGone'),
  ],

  winners(t, sample) {
    const places = times(Math.min(sample.players, 100), (index) => {
      const rank = Math.min(index + 1, 3);
      return { rank, person: samplePerson(sample, index), value: sample.amount - rank, tieBreaker: 0 };
    });
    const winners = { id: GAME_ID, guildId: SNOWFLAKE, roleId: ROLE_ID };
    return [winnersView(t, { ...winners, places }), winnersView(t, { ...winners, places: [] })];
  },

  refusal: (t) => [
    refusalView(t, { refused: 'optionNotForGame', option: 'rounds', scheduled: 'winners' }),
    refusalView(t, { refused: 'tooManySchedules', most: MOST_SCHEDULES }),
  ],
};
