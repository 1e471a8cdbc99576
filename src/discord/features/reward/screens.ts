import { MOST_REWARDS, REWARD_LEVELS, type RewardRecord } from '../../../services/reward/rewards.ts';
import { type Screens, SNOWFLAKE, times } from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { ROLE_FAULTS, type RoleFault } from './faults.ts';
import { faultsView, rewardsView, unfitRoleView } from './views.ts';

function sampleReward(level: number | null): RewardRecord {
  return { guildId: SNOWFLAKE, roleId: '8'.repeat(20), level, channelId: SNOWFLAKE, fault: null };
}

const [WEEKLY, FOR_A_LEVEL] = [sampleReward(null), sampleReward(5)];
const MOST = [WEEKLY, ...times(MOST_REWARDS - 1, (index) => sampleReward(REWARD_LEVELS.max - index))];
const anyFault = (reward: RewardRecord): RoleFault | null =>
  ROLE_FAULTS[MOST.indexOf(reward) % ROLE_FAULTS.length] ?? null;

export const rewardScreens: Screens = {
  rewards: (t) => [
    rewardsView(t, { rewards: [WEEKLY, FOR_A_LEVEL], added: FOR_A_LEVEL, removed: [] }, () => null),
    rewardsView(t, { rewards: MOST, added: WEEKLY, removed: [sampleReward(null), FOR_A_LEVEL] }, anyFault),
    rewardsView(t, { rewards: [], removed: [] }, () => null),
  ],

  report: (t) => [faultsView(t, [FOR_A_LEVEL], () => 'aboveBot'), faultsView(t, MOST, anyFault)],

  refusal: (t) => [unfitRoleView(t, 'botMayNot'), refusalView(t, { refused: 'tooManyRewards', most: MOST_REWARDS })],
};
