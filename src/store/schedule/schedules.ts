import { z } from 'zod';
import { TOPICS, type Topic } from '../../game/questions/types.ts';
import {
  type Repeat,
  type Run,
  SCHEDULE_DAYS,
  SCHEDULE_PROBLEMS,
  SCHEDULED_GAMES,
  type ScheduledGame,
  type ScheduleProblem,
} from '../../game/schedule/timetable.ts';
import { UnreadableData } from '../codec.ts';
import { readColumn } from '../damage/read-column.ts';
import type { Schedule as ScheduleRow } from '../generated/sqlite/client.ts';
import type { Unit } from '../unit.ts';

/** What a teacher asked for. */
export interface SchedulePlan extends Repeat {
  game: ScheduledGame;
  roleId: string | null;
  topic: Topic | null;
  /** A name, so that the schedule follows a list that is imported again. */
  list: string | null;
  rounds: number | null;
}

export interface ScheduleRecord extends SchedulePlan {
  id: string;
  guildId: string;
  channelId: string;
  /** The teacher's Discord locale, which sets the language of what it posts. */
  locale: string;
  /** The run to come, or the one under way. */
  next: Run;
  lastDate: number | null;
  /** The id of the game or podium that the run under way has begun to post. */
  postingId: string | null;
  failures: number;
  /** Why the last run did not take place. */
  problem: ScheduleProblem | null;
}

const COLUMNS = {
  game: z.enum(SCHEDULED_GAMES),
  day: z.enum(SCHEDULE_DAYS),
  topic: z.enum(TOPICS).nullable(),
  problem: z.enum(SCHEDULE_PROBLEMS).nullable(),
};

function toRecord({ nextDate, nextAt, ...row }: ScheduleRow): ScheduleRecord {
  const read = <Value>(column: keyof typeof row, schema: z.ZodType<Value>): Value =>
    readColumn('Schedule', { id: row.id }, column, () => {
      const { success, data } = schema.safeParse(row[column]);
      if (!success) throw new UnreadableData(`A stored schedule cannot be read: look at ${column}`);
      return data;
    });
  return {
    ...row,
    game: read('game', COLUMNS.game),
    day: read('day', COLUMNS.day),
    topic: read('topic', COLUMNS.topic),
    problem: read('problem', COLUMNS.problem),
    next: { date: nextDate, at: +nextAt },
  };
}

export async function findSchedule(unit: Unit, guildId: string, id: string): Promise<ScheduleRecord | null> {
  const row = await unit.tables.schedule.findUnique({ where: { id, guildId } });
  return row && toRecord(row);
}

/** Soonest first. */
export async function findSchedules(unit: Unit, guildId: string): Promise<ScheduleRecord[]> {
  const orderBy = [{ nextAt: 'asc' } as const, { id: 'asc' } as const];
  return (await unit.tables.schedule.findMany({ where: { guildId }, orderBy })).map(toRecord);
}

export async function createSchedule(unit: Unit, { next, ...values }: ScheduleRecord): Promise<void> {
  const data = { ...values, nextDate: next.date, nextAt: new Date(next.at) };
  await unit.tables.schedule.create({ data, select: { id: true } });
}

/** What a teacher asked for never changes. Plain SQL, since a popular hour runs this thousands of times. */
export async function saveRuns(unit: Unit, schedule: ScheduleRecord): Promise<void> {
  const { id, next, lastDate, postingId, failures, problem } = schedule;
  await unit.tables.$executeRaw`
    UPDATE "Schedule" SET "nextAt" = ${new Date(next.at)}, "nextDate" = ${next.date}, "lastDate" = ${lastDate},
      "postingId" = ${postingId}, "failures" = ${failures}, "problem" = ${problem}
    WHERE "id" = ${id}`;
}

export async function deleteSchedule(unit: Unit, id: string): Promise<void> {
  await unit.tables.schedule.deleteMany({ where: { id } });
}
