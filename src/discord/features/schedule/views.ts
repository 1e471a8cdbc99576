import { UTC } from '../../../game/calendar.ts';
import { writeTimeOfDay } from '../../../game/schedule/time-of-day.ts';
import {
  DOWNTIME_TO_SKIP_MS,
  FAILURES_TO_PAUSE,
  isPaused,
  MOST_SCHEDULES,
  type ScheduleProblem,
  WAIT_FOR_CHANNEL_MS,
} from '../../../game/schedule/timetable.ts';
import { MINUTE } from '../../../game/time.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { AddedSchedule, ScheduleRecord, Timetable } from '../../../services/schedule/schedules.ts';
import { customId } from '../../core/custom-id.ts';
import { resumeButton } from '../../core/views/buttons.ts';
import { pageButtons, paged } from '../../core/views/paging.ts';
import { mentionRole } from '../../core/views/roles.ts';
import { dotted, lines, plain, relativeTime, timestamp } from '../../core/views/text.ts';
import { ACCENT, type Button, DIVIDER, notice, type Part, type View } from '../../core/views/view.ts';

/** With two buttons each, a page stays inside Discord's 40 components. */
const SCHEDULES_ON_A_PAGE = 5;

/** `canPing` is false for a role that Discord would name but not notify. */
export function addedView(t: Translator, { schedule, zone }: AddedSchedule, canPing: boolean): View {
  return {
    accent: ACCENT.right,
    parts: [
      `### ${t('schedule.added')}`,
      lines(planText(t, schedule), statusText(t, schedule)),
      !canPing && t('notice.cannotPing'),
      `-# ${zoneText(t, zone)}`,
      [removeButton(t, schedule, 0), { label: t('schedule.showAll'), emoji: '📅', id: customId('schedule', 'page') }],
    ],
  };
}

export function timetableView(t: Translator, { schedules, zone, removed }: Timetable, wantedPage = 0): View {
  const { shown, page, pages } = paged(schedules, SCHEDULES_ON_A_PAGE, wantedPage);
  const entryOf = (schedule: ScheduleRecord): Part[] => [
    DIVIDER,
    lines(planText(t, schedule), statusText(t, schedule)),
    [
      isPaused(schedule) && resumeButton(t, customId('schedule', 'resume', schedule.id, page)),
      removeButton(t, schedule, page),
    ],
  ];
  const count = t('schedule.count', { count: schedules.length, most: MOST_SCHEDULES });
  return {
    accent: ACCENT.waiting,
    parts: [
      removed ? lines(`### ${t('schedule.removed')}`, planText(t, removed)) : null,
      lines(
        `### ${t('schedule.title')}`,
        shown.length > 0 ? `-# ${count}\n-# ${zoneText(t, zone)}` : t('schedule.none'),
      ),
      ...shown.flatMap(entryOf),
      pageButtons(t, page, pages, (to) => customId('schedule', 'page', '-', to)),
    ],
  };
}

/** For the channel, where a class may be waiting. It names no list, since a pupil may not know of it. */
export function skippedView(t: Translator, schedule: ScheduleRecord, problem: ScheduleProblem): View {
  return notice(
    lines(
      `**${t('schedule.skipped', { game: t(`schedule.game.${schedule.game}`) })}**`,
      problemText(t, problem),
      `-# ${isPaused(schedule) ? t('schedule.nowPaused') : nextText(t, schedule)}`,
    ),
  );
}

function planText(t: Translator, schedule: ScheduleRecord): string {
  const { guildId, channelId, game, day, minutes, roleId, topic, list, rounds } = schedule;
  return lines(
    `**${t(`schedule.game.${game}`)}** · <#${channelId}>`,
    t(`schedule.day.${day}`, { time: writeTimeOfDay(minutes) }),
    dotted(
      topic && t(`topic.${topic}`),
      list && t('schedule.list', { name: plain(list) }),
      rounds !== null && t('quiz.rounds', { rounds }),
    ),
    roleId && t('schedule.pings', { role: mentionRole(guildId, roleId) }),
  );
}

function statusText(t: Translator, schedule: ScheduleRecord): string {
  const why = schedule.problem && problemText(t, schedule.problem);
  if (isPaused(schedule)) return lines(t('schedule.paused', { failures: FAILURES_TO_PAUSE }), why);
  return lines(`-# ${nextText(t, schedule)}`, why && t('schedule.lastSkipped'), why);
}

function nextText(t: Translator, { next }: ScheduleRecord): string {
  return t('schedule.next', { date: timestamp(next.at, 'F'), when: relativeTime(next.at) });
}

function problemText(t: Translator, problem: ScheduleProblem): string {
  if (problem === 'downtime') return t('schedule.problem.downtime', { minutes: DOWNTIME_TO_SKIP_MS / MINUTE });
  if (problem === 'channelBusy') return t('schedule.problem.channelBusy', { minutes: WAIT_FOR_CHANNEL_MS / MINUTE });
  return t(`schedule.problem.${problem}`);
}

function zoneText(t: Translator, zone: string): string {
  return zone === UTC.zone ? t('schedule.inUtc') : t('schedule.inZone', { zone: `\`${zone}\`` });
}

function removeButton(t: Translator, { id }: ScheduleRecord, page: number): Button {
  return { label: t('schedule.remove'), emoji: '🗑️', id: customId('schedule', 'remove', id, page) };
}
