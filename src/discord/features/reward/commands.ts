import { PermissionFlagsBits } from 'discord.js';
import type { Refusal } from '../../../services/refusal.ts';
import type { RewardRecord, Rewards } from '../../../services/reward/rewards.ts';
import { REWARD_LEVELS, removeRewards, setReward, showRewards } from '../../../services/reward/rewards.ts';
import { defineCommand, flag, integer, role } from '../../core/define-command.ts';
import { privately, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { currentFault, faultIn, outranks } from './faults.ts';
import { rewardsView, unfitRoleView } from './views.ts';

/** A subcommand of `/admin`, which checks for Manage Server. */
export const reward = defineCommand({
  name: 'reward',
  description: 'command.admin.reward',
  options: {
    role: role('command.admin.reward.role'),
    level: integer('command.admin.reward.level', REWARD_LEVELS),
    weekly: flag('command.admin.reward.weekly'),
    remove: flag('command.admin.reward.remove'),
  },
  run(request, { role, level, weekly, remove }) {
    const { context, actor } = request;
    if (weekly && level !== undefined) return { refused: 'rewardLevelAndWeekly' };
    const earnedBy = weekly ? null : level;
    const isBare = !role && earnedBy === undefined;
    if (remove && isBare) return { refused: 'rewardToRemoveUnnamed' };
    if (remove) {
      const isMeant = (old: RewardRecord): boolean =>
        (!role || old.roleId === role.id) && (earnedBy === undefined || old.level === earnedBy);
      return rewardsReply(request, removeRewards(context, actor, isMeant));
    }
    if (isBare) return rewardsReply(request, showRewards(context, actor));
    if (!role || earnedBy === undefined) return { refused: 'rewardIncomplete' };
    return refuseUnfit(request, role.id) ?? rewardsReply(request, setReward(context, actor, role.id, earnedBy));
  },
});

export function rewardsReply({ t, guild, source }: Request, outcome: Promise<Rewards | Refusal>): Promise<Reply> {
  return replyTo(outcome, (rewards) => ({
    show: source ? 'replace' : 'private',
    view: rewardsView(t, rewards, (one) => currentFault(guild, one)),
  }));
}

function refuseUnfit({ t, actor, guild, memberPermissions, roleIds }: Request, roleId: string): Reply | null {
  if (!memberPermissions?.has(PermissionFlagsBits.ManageRoles)) return { refused: 'rewardNeedsManageRoles' };
  const fault = faultIn(guild, roleId);
  if (fault) return privately(unfitRoleView(t, fault));
  return guild && outranks(guild, actor.userId, roleIds, roleId) ? null : { refused: 'rewardAboveSetter' };
}
