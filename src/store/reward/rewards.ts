import type { Unit } from '../unit.ts';

export interface RewardRecord {
  guildId: string;
  roleId: string;
  /** Null for the weekly role. */
  level: number | null;
  /** Where it was set, and where a fault in it is reported. */
  channelId: string;
  /** The fault that was last reported. Null while it works. */
  fault: string | null;
}

/** The weekly role first, then by level. It makes a query once for each server, since every answer asks. */
export function rewardsOf(unit: Unit, guildId: string): Promise<readonly RewardRecord[]> {
  return unit.servers.read(guildId, 'rewards', async () => {
    const rows = await unit.tables.reward.findMany({ where: { guildId }, orderBy: { roleId: 'asc' } });
    return rows.sort((one, other) => (one.level ?? 0) - (other.level ?? 0));
  });
}

export async function createReward(unit: Unit, reward: RewardRecord): Promise<void> {
  unit.servers.forget(reward.guildId);
  await unit.tables.reward.create({ data: reward, select: { roleId: true } });
}

export async function saveFault(unit: Unit, { guildId, roleId }: RewardRecord, fault: string | null): Promise<void> {
  unit.servers.forget(guildId);
  await unit.tables.reward.updateMany({ where: { guildId, roleId }, data: { fault } });
}

/** The record of who was given it goes too. */
export async function deleteReward(unit: Unit, { guildId, roleId }: RewardRecord): Promise<void> {
  unit.servers.forget(guildId);
  await unit.tables.reward.deleteMany({ where: { guildId, roleId } });
}
