import type { Unit } from '../unit.ts';
import { sumIn } from './players.ts';

export interface RaidRow {
  id: string;
  channelId: string;
  createdAt: Date;
}

const RAID_COLUMNS = { id: true, channelId: true, createdAt: true } as const;

/** A sum that is still open is given without its answer. */
export async function findPlayedRaidsAfter(
  unit: Unit,
  characterId: string,
  afterId: string,
  take: number,
): Promise<{ raid: RaidRow; openSum: string | null }[]> {
  const rows = await unit.tables.raidPlayer.findMany({
    where: { characterId, raidId: { gt: afterId } },
    omit: { raidId: true, characterId: true },
    include: { raid: { select: RAID_COLUMNS } },
    orderBy: { raidId: 'asc' },
    take,
  });
  return rows.map(({ id, sum, ...row }) => ({ ...row, openSum: sumIn({ id, sum })?.question.text ?? null }));
}

export function findStartedRaidsAfter(
  unit: Unit,
  starterId: string,
  afterId: string,
  take: number,
): Promise<RaidRow[]> {
  const where = { starterId, id: { gt: afterId } };
  return unit.tables.raid.findMany({ where, select: RAID_COLUMNS, orderBy: { id: 'asc' }, take });
}
