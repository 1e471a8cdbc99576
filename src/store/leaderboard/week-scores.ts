import { weekOf } from '../../game/calendar.ts';
import type { WeekScore } from '../generated/sqlite/client.ts';
import { calendarOf } from '../guilds.ts';
import type { Unit } from '../unit.ts';

export type PointsColumn = 'score' | 'quizScore';

export async function addWeekPoints(
  unit: Unit,
  owner: { characterId: string; guildId: string },
  board: PointsColumn,
  points: number,
  at: number,
): Promise<void> {
  const week = new Date(weekOf(await calendarOf(unit, owner.guildId), at));
  const key = { characterId: owner.characterId, week };
  await unit.tables.weekScore.upsert({
    where: { characterId_week: key },
    create: { ...key, guildId: owner.guildId, [board]: points },
    update: { [board]: { increment: points } },
    select: { characterId: true },
  });
}

export type WeekRow = Pick<WeekScore, 'week' | 'score' | 'quizScore'>;

export function findWeeks(unit: Unit, characterId: string): Promise<WeekRow[]> {
  const select = { week: true, score: true, quizScore: true };
  return unit.tables.weekScore.findMany({ where: { characterId }, select, orderBy: { week: 'asc' } });
}
