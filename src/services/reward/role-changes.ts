import { HOUR, SECOND } from '../../game/time.ts';
import type { DueJob } from '../../store/jobs.ts';
import { deleteGrant, findOwedGrants, type MemberGrant, markGiven } from '../../store/reward/grants.ts';
import { deleteRemoval, findRemovals, type Removal } from '../../store/reward/removals.ts';
import { type RewardRecord, rewardsOf, saveFault } from '../../store/reward/rewards.ts';
import type { Context } from '../context.ts';
import { finishJob, setJob } from '../jobs.ts';

/** Discord takes about ten role changes in ten seconds from a server. */
const PACE = { changes: 10, everyMs: 10 * SECOND };
const TRY_BLOCKED_AGAIN_MS = HOUR;

export type RoleChange = (MemberGrant & { change: 'give' }) | (Removal & { change: 'take' });

/** Whether Discord can be expected to accept that change to that role. */
export type IsAllowed = (change: RoleChange['change'], roleId: string) => boolean;

interface RoleWork {
  rewards: readonly RewardRecord[];
  /** Removals come first, so that a role which is taken and earned again ends up held. */
  changes: RoleChange[];
  hasBlockedRemovals: boolean;
}

export function findRoleWork(context: Context, guildId: string, isAllowed: IsAllowed): Promise<RoleWork> {
  return context.store.run(async (unit) => {
    const rewards = await rewardsOf(unit, guildId);
    const removals = await findRemovals(unit, guildId);
    const takes = removals.filter(({ roleId }) => isAllowed('take', roleId));
    const roleIds = rewards.map(({ roleId }) => roleId).filter((roleId) => isAllowed('give', roleId));
    const changes: RoleChange[] = [
      ...takes.map((removal) => ({ ...removal, change: 'take' as const })),
      ...(await findOwedGrants(unit, guildId, roleIds, PACE.changes)).map((grant) => ({
        ...grant,
        change: 'give' as const,
      })),
    ];
    return { rewards, changes: changes.slice(0, PACE.changes), hasBlockedRemovals: takes.length < removals.length };
  });
}

/** A member who has left is owed nothing, until they come back and play. */
export function recordRoleChange({ store }: Context, done: RoleChange, outcome: 'done' | 'memberLeft'): Promise<void> {
  // It may hold the last trace of an erased member.
  if (done.change === 'take') return store.erase((unit) => deleteRemoval(unit, done));
  return store.run(async (unit) => {
    await deleteRemoval(unit, done);
    await (outcome === 'done' ? markGiven(unit, done) : deleteGrant(unit, done));
  });
}

/** Stores what is wrong with each reward, and returns those whose fault is news. */
export function recordFaults(
  context: Context,
  guildId: string,
  faults: ReadonlyMap<string, string | null>,
): Promise<RewardRecord[]> {
  return context.store.run(async (unit) => {
    const news: RewardRecord[] = [];
    for (const reward of await rewardsOf(unit, guildId)) {
      const fault = faults.get(reward.roleId);
      if (fault === undefined || fault === reward.fault) continue;
      await saveFault(unit, reward, fault);
      if (fault !== null) news.push({ ...reward, fault });
    }
    return news;
  });
}

/** Has the job run again if more may be owed, or if something that an admin can mend is in the way. */
export async function planMoreChanges(
  context: Context,
  job: DueJob,
  work: RoleWork,
  isBlocked: boolean,
): Promise<void> {
  const isFull = work.changes.length === PACE.changes;
  if (!isFull && !isBlocked && !work.hasBlockedRemovals) return;
  await finishJob(context, job, (unit, now) => setJob(unit, job, now + (isFull ? PACE.everyMs : TRY_BLOCKED_AGAIN_MS)));
}
