import type { Unit } from '../unit.ts';

export interface TowerWeek {
  week: Date;
  floor: number;
}

/** The highest floor cleared in that week, or 0. */
async function findWeekFloor(unit: Unit, characterId: string, week: number): Promise<number> {
  const where = { characterId_week: { characterId, week: new Date(week) } };
  return (await unit.tables.towerWeek.findUnique({ where, select: { floor: true } }))?.floor ?? 0;
}

export async function raiseWeekFloor(
  unit: Unit,
  { characterId, guildId }: { characterId: string; guildId: string },
  week: number,
  floor: number,
): Promise<void> {
  if (floor <= (await findWeekFloor(unit, characterId, week))) return;
  const key = { characterId, week: new Date(week) };
  await unit.tables.towerWeek.upsert({
    where: { characterId_week: key },
    create: { ...key, guildId, floor },
    update: { floor },
    select: { floor: true },
  });
}

export function findTowerWeeks(unit: Unit, characterId: string): Promise<TowerWeek[]> {
  const select = { week: true, floor: true };
  return unit.tables.towerWeek.findMany({ where: { characterId }, select, orderBy: { week: 'asc' } });
}
