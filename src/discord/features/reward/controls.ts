import { type RewardRecord, removeRewards } from '../../../services/reward/rewards.ts';
import type { Controls } from '../../core/control.ts';
import { ifAdmin } from '../admin/commands.ts';
import { rewardsReply } from './commands.ts';
import { faultIn } from './faults.ts';

export const rewardControls: Controls = {
  /** A deleted role can no longer be picked in the command. */
  tidy(request) {
    const isDeleted = ({ roleId }: RewardRecord): boolean => faultIn(request.guild, roleId) === 'deleted';
    return ifAdmin(request, () => rewardsReply(request, removeRewards(request.context, request.actor, isDeleted)));
  },
};
