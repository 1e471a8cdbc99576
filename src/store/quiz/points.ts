import { weekOf } from '../../game/calendar.ts';
import type { GameRow } from '../game-row.ts';
import { calendarOf, todayIn } from '../guilds.ts';
import type { Unit } from '../unit.ts';

/** SQLite takes under a thousand values in one statement. */
const IDS_AT_ONCE = 500;

/** Points by character. */
export type Points = Map<string, number>;

/** What the server's quizzes have added to the weekly quiz board on the day of `now`. */
export async function findDayPoints(unit: Unit, guildId: string, now: number): Promise<Points> {
  const dayStart = new Date((await todayIn(unit, guildId, now)).from);
  const sums = await unit.tables.quizPlayer.groupBy({
    by: 'characterId',
    where: { weekPoints: { gt: 0 }, quiz: { guildId, endedAt: { gte: dayStart } } },
    _sum: { weekPoints: true },
  });
  return new Map(sums.map(({ characterId, _sum }) => [characterId ?? '', _sum.weekPoints ?? 0]));
}

export async function addAllTimePoints(unit: Unit, points: Points): Promise<void> {
  for (const [increment, ids] of inGroups(points)) {
    await unit.tables.character.updateMany({ where: { id: { in: ids } }, data: { quizScore: { increment } } });
  }
}

export async function addWeeklyQuizPoints(unit: Unit, quiz: GameRow, points: Points, now: number): Promise<void> {
  const { weekScore, quizPlayer } = unit.tables;
  const week = new Date(weekOf(await calendarOf(unit, quiz.guildId), now));
  for (const [increment, ids] of inGroups(points)) {
    const theirs = { characterId: { in: ids } };
    const begun = await weekScore.findMany({ where: { ...theirs, week }, select: { characterId: true } });
    const begunIds = new Set(begun.map(({ characterId }) => characterId));
    const missing = ids.filter((id) => !begunIds.has(id));
    await weekScore.createMany({ data: missing.map((characterId) => ({ characterId, guildId: quiz.guildId, week })) });
    await weekScore.updateMany({ where: { ...theirs, week }, data: { quizScore: { increment } } });
    await quizPlayer.updateMany({ where: { ...theirs, quizId: quiz.id }, data: { weekPoints: increment } });
  }
}

/** Those who earned the same, so that a crowd is paid in a few statements. */
function* inGroups(points: Points): Generator<[number, string[]]> {
  for (const amount of new Set(points.values())) {
    const ids = amount > 0 ? [...points.keys()].filter((id) => points.get(id) === amount) : [];
    while (ids.length > 0) yield [amount, ids.splice(0, IDS_AT_ONCE)];
  }
}
