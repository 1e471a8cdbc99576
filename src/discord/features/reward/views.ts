import type { Translator } from '../../../locales/translator.ts';
import type { RewardRecord, Rewards } from '../../../services/reward/rewards.ts';
import { customId } from '../../core/custom-id.ts';
import { mentionRole } from '../../core/views/roles.ts';
import { lines } from '../../core/views/text.ts';
import { ACCENT, notice, type View } from '../../core/views/view.ts';
import { ROLE_FAULTS, type RoleFault } from './faults.ts';

type FaultOf = (reward: RewardRecord) => RoleFault | null;

export function rewardsView(t: Translator, { rewards, added, removed }: Rewards, faultOf: FaultOf): View {
  const working = rewards.filter((reward) => faultOf(reward) === null);
  const hasDeleted = rewards.some((reward) => faultOf(reward) === 'deleted');
  const gone = removed.filter((reward) => faultOf(reward) !== 'deleted');
  return {
    accent: working.length < rewards.length ? ACCENT.wrong : added ? ACCENT.right : ACCENT.neutral,
    parts: [
      lines(
        `### ${t(added || removed.length > 0 ? 'reward.saved' : 'reward.title')}`,
        added && addedText(t, added),
        gone.some(({ level }) => level !== null) && t('reward.removed.level'),
        gone.some(({ level }) => level === null) && t('reward.removed.weekly'),
      ),
      rewards.length === 0 ? t('reward.none') : lines(...working.map((reward) => rewardLine(t, reward))),
      ...faultBlocks(t, rewards, faultOf),
      `-# ${t(rewards.length === 0 ? 'reward.needs' : 'reward.howToChange')}`,
      [hasDeleted && { label: t('reward.removeDeleted'), emoji: '🗑️', id: customId('reward', 'tidy') }],
    ],
  };
}

/** For the channel in which the rewards were set. */
export function faultsView(t: Translator, rewards: readonly RewardRecord[], faultOf: FaultOf): View {
  return {
    accent: ACCENT.wrong,
    parts: [`**${t('reward.report')}**`, ...faultBlocks(t, rewards, faultOf), `-# ${t('reward.report.footer')}`],
  };
}

export function unfitRoleView(t: Translator, fault: RoleFault): View {
  return notice(lines(`**${t('reward.notSet')}**`, t(`reward.fault.${fault}`)));
}

/** Each fault once, under the rewards that have it, so that 25 of them fit in a message. */
function faultBlocks(t: Translator, rewards: readonly RewardRecord[], faultOf: FaultOf): (string | false)[] {
  return ROLE_FAULTS.map((fault) => {
    const broken = rewards.filter((reward) => faultOf(reward) === fault);
    const listed = broken.map((reward) => rewardLine(t, reward, fault === 'deleted'));
    return broken.length > 0 && lines(...listed, `⚠️ ${t(`reward.fault.${fault}`)}`);
  });
}

function rewardLine(t: Translator, { guildId, roleId, level }: RewardRecord, isDeleted = false): string {
  const role = isDeleted ? t('reward.deletedRole') : mentionRole(guildId, roleId);
  return level === null ? t('reward.line.weekly', { role }) : t('reward.line.level', { level, role });
}

function addedText(t: Translator, { guildId, roleId, level }: RewardRecord): string {
  const role = mentionRole(guildId, roleId);
  return level === null ? t('reward.added.weekly', { role }) : t('reward.added.level', { level, role });
}
