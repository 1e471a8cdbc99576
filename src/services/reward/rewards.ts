import { ensureGuild, findSettings } from '../../store/guilds.ts';
import { askForRoleChanges } from '../../store/reward/grants.ts';
import { createReward, deleteReward, type RewardRecord, rewardsOf } from '../../store/reward/rewards.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import type { Refusal } from '../refusal.ts';
import { moveWeeklyRole, takeWeeklyRole } from './weekly-role.ts';

export type { RewardRecord };

export const MOST_REWARDS = 25;
export const REWARD_LEVELS = { min: 1, max: 1000 } as const;

export interface Rewards {
  rewards: readonly RewardRecord[];
  added?: RewardRecord;
  /** Also a weekly role that `added` took over from. */
  removed: RewardRecord[];
}

/** Looking also has whatever is owed tried again, since an admin who looks may just have mended something. */
export function showRewards(context: Context, { guildId }: Actor): Promise<Rewards> {
  return context.store.run(async (unit) => ({ rewards: await recheck(unit, guildId), removed: [] }));
}

/** For when the server's roles or the bot's own have changed. */
export async function recheckRewards(context: Context, guildId: string): Promise<void> {
  await context.store.run((unit) => recheck(unit, guildId));
}

/** A `level` of null makes it the weekly role. Setting a role again forgets who has it, so that all are given it anew. */
export function setReward(
  context: Context,
  actor: Actor,
  roleId: string,
  level: number | null,
): Promise<Rewards | Refusal> {
  const { guildId, channelId } = actor;
  return context.store.run<Rewards | Refusal>(async (unit) => {
    if ((await findSettings(unit, guildId))?.teacherRoleId === roleId) return { refused: 'rewardIsTeacherRole' };
    const before = await rewardsOf(unit, guildId);
    const replaced = before.filter((old) => old.roleId === roleId || (level === null && old.level === null));
    if (before.length - replaced.length >= MOST_REWARDS) return { refused: 'tooManyRewards', most: MOST_REWARDS };

    const now = context.clock.now();
    const added = { guildId, roleId, level, channelId, fault: null };
    for (const old of replaced) await dropReward(unit, old, now);
    await ensureGuild(unit, guildId);
    await createReward(unit, added);
    if (level === null) await moveWeeklyRole(unit, guildId, now);
    return { rewards: await rewardsOf(unit, guildId), added, removed: replaced.filter((old) => old.roleId !== roleId) };
  });
}

/** Members keep a level's role. The weekly role is taken back. */
export function removeRewards(
  context: Context,
  { guildId }: Actor,
  isMeant: (reward: RewardRecord) => boolean,
): Promise<Rewards | Refusal> {
  return context.store.run<Rewards | Refusal>(async (unit) => {
    const removed = (await rewardsOf(unit, guildId)).filter(isMeant);
    if (removed.length === 0) return { refused: 'noSuchReward' };
    for (const reward of removed) await dropReward(unit, reward, context.clock.now());
    return { rewards: await rewardsOf(unit, guildId), removed };
  });
}

export async function isRewardRole(unit: Unit, guildId: string, roleId: string): Promise<boolean> {
  return (await rewardsOf(unit, guildId)).some((reward) => reward.roleId === roleId);
}

async function dropReward(unit: Unit, reward: RewardRecord, now: number): Promise<void> {
  if (reward.level === null) await takeWeeklyRole(unit, reward, now);
  await deleteReward(unit, reward);
}

async function recheck(unit: Unit, guildId: string): Promise<readonly RewardRecord[]> {
  const rewards = await rewardsOf(unit, guildId);
  if (rewards.length > 0) await askForRoleChanges(unit, guildId);
  return rewards;
}
