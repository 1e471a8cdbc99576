import {
  countsAsFailure,
  DOWNTIME_TO_SKIP_MS,
  type ScheduleProblem,
  WAIT_FOR_CHANNEL_MS,
} from '../../game/schedule/timetable.ts';
import { SECOND } from '../../game/time.ts';
import type { DueJob } from '../../store/jobs.ts';
import type { Game } from '../../store/kinds.ts';
import { findSchedule, type ScheduleRecord, saveRuns } from '../../store/schedule/schedules.ts';
import type { Unit } from '../../store/unit.ts';
import { type Context, newId } from '../context.ts';
import { finishJob, setJob } from '../jobs.ts';
import { lifecycleOf } from '../kinds.ts';
import { lastWeeksBest } from '../leaderboard/last-week.ts';
import type { RankedEntry } from '../leaderboard/leaderboard.ts';
import { isRefusal } from '../refusal.ts';
import { SCHEDULED_KINDS } from './games.ts';
import { planNextRun } from './planning.ts';

const LOOK_AGAIN_MS = 10 * SECOND;
const PLACES_ON_A_PODIUM = 3;

export interface Winners {
  id: string;
  guildId: string;
  roleId: string | null;
  places: RankedEntry[];
}

/** What is left to do in Discord. After `game`, `winners` and `unposted`, call `endRun`. */
type RunStep = { schedule: ScheduleRecord } & (
  | { step: 'game'; game: Game }
  | { step: 'winners'; winners: Winners; wasTried: boolean }
  /** Its game was called off, since the channel would not take it. */
  | { step: 'unposted' }
  /** The run is over, and the channel should hear why it did not take place. */
  | { step: 'tell'; problem: ScheduleProblem }
);

/**
 * Takes a due schedule as far as one commit can. A game is opened in the commit that notes its id, so that a run which
 * is cut off opens no second one. `backSince` is when the bot came back from its last long absence.
 */
export function advanceRun(context: Context, job: DueJob, backSince: number): Promise<RunStep | null> {
  return context.store.run<RunStep | null>(async (unit) => {
    const schedule = await findSchedule(unit, job.guildId, job.key);
    const now = context.clock.now();
    if (!schedule) return null;
    const { game: kind, postingId, next } = schedule;
    const lookAgain = (at = now + LOOK_AGAIN_MS): Promise<null> => setJob(unit, job, at).then(() => null);
    const close = (problem: ScheduleProblem | null): Promise<null> =>
      closeRun(unit, schedule, problem, now).then(() => null);

    // A change of zone has moved it since the job was found.
    if (postingId === null && next.at > now) return lookAgain(next.at);
    if (postingId !== null && kind !== 'winners') {
      const outcome = await outcomeOfPost(unit, kind, postingId);
      if (outcome === 'waiting') return lookAgain();
      return outcome === 'posted' ? close(null) : { step: 'unposted', schedule };
    }
    if (backSince - next.at > DOWNTIME_TO_SKIP_MS) return close('downtime');
    if (kind === 'winners') return beginWinners(unit, schedule);

    const { guildId, channelId, locale, roleId, topic, list, rounds } = schedule;
    const game = await SCHEDULED_KINDS[kind].open(
      context,
      unit,
      { guildId, channelId, locale, roleId, topic, list, rounds },
      now,
    );
    if (!isRefusal(game)) {
      await saveRuns(unit, { ...schedule, postingId: game.id });
      return { step: 'game', schedule, game };
    }
    const problem = game.refused === 'noSuchList' ? 'listGone' : 'channelBusy';
    if (problem === 'channelBusy' && now - next.at < WAIT_FOR_CHANNEL_MS) return lookAgain();
    return { step: 'tell', problem, schedule: await closeRun(unit, schedule, problem, now) };
  });
}

/** Records how the run went, and plans the next. */
export async function endRun(context: Context, job: DueJob, problem: ScheduleProblem | null): Promise<void> {
  await finishJob(context, job, async (unit, now) => {
    const schedule = await findSchedule(unit, job.guildId, job.key);
    if (schedule) await closeRun(unit, schedule, problem, now);
  });
}

async function beginWinners(unit: Unit, schedule: ScheduleRecord): Promise<RunStep> {
  const { guildId, roleId, postingId, next } = schedule;
  const id = postingId ?? newId();
  await saveRuns(unit, { ...schedule, postingId: id });
  const places = await lastWeeksBest(unit, guildId, next.at, PLACES_ON_A_PODIUM);
  return { step: 'winners', schedule, winners: { id, guildId, roleId, places }, wasTried: postingId !== null };
}

async function outcomeOfPost(unit: Unit, kind: Game['kind'], id: string): Promise<'posted' | 'waiting' | 'refused'> {
  const { load, pageOf } = lifecycleOf(kind);
  const record = await load(unit, id);
  if (!record || record.messageId !== null || pageOf?.(record)) return 'posted';
  return record.endedAt === null ? 'waiting' : 'refused';
}

function closeRun(
  unit: Unit,
  schedule: ScheduleRecord,
  problem: ScheduleProblem | null,
  now: number,
): Promise<ScheduleRecord> {
  const failures = problem === null ? 0 : schedule.failures + Number(countsAsFailure(problem));
  return planNextRun(unit, { ...schedule, failures, problem, lastDate: schedule.next.date }, now);
}
