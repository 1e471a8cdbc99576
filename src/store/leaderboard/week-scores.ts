import { weekOf } from '../../game/calendar.ts';
import { Prisma, type WeekScore } from '../generated/sqlite/client.ts';
import { calendarOf } from '../guilds.ts';
import { insertRows } from '../rows.ts';
import type { Unit } from '../unit.ts';

export type PointsColumn = 'score' | 'quizScore';

export async function addWeekPoint(
  unit: Unit,
  owner: { characterId: string; guildId: string },
  at: number,
): Promise<void> {
  const week = new Date(weekOf(await calendarOf(unit, owner.guildId), at));
  const row = { characterId: owner.characterId, guildId: owner.guildId, week, score: 1, quizScore: 0 };
  const adding = Prisma.sql`ON CONFLICT ("characterId", "week") DO UPDATE SET "score" = "WeekScore"."score" + 1`;
  await insertRows(unit, 'WeekScore', [row], adding);
}

export type WeekRow = Pick<WeekScore, 'week' | 'score' | 'quizScore'>;

export function findWeeks(unit: Unit, characterId: string): Promise<WeekRow[]> {
  const select = { week: true, score: true, quizScore: true };
  return unit.tables.weekScore.findMany({ where: { characterId }, select, orderBy: { week: 'asc' } });
}
