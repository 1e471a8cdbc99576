import type { Character as CharacterRow } from '../generated/sqlite/client.ts';
import type { Unit } from '../unit.ts';

export type ScoreRow = Omit<CharacterRow, 'remnantsUntil' | 'badges'> & {
  weeks: Pick<CharacterRow, 'score' | 'quizScore'>[];
};

export type ScoreKey = Pick<CharacterRow, 'id' | 'userId' | 'score'>;

/** One slice of a server's characters, in order of member id. */
export function findScoreKeysAfter(
  unit: Unit,
  guildId: string,
  afterUserId: string,
  take: number,
): Promise<ScoreKey[]> {
  return unit.tables.character.findMany({
    where: { guildId, userId: { gt: afterUserId } },
    select: { id: true, userId: true, score: true },
    orderBy: { userId: 'asc' },
    take,
  });
}

/** In the order of `ids`, each with its points of `week` if it has any. */
export async function findScores(unit: Unit, ids: string[], week: number): Promise<ScoreRow[]> {
  const rows = await unit.tables.character.findMany({
    where: { id: { in: ids } },
    include: { weeks: { where: { week: new Date(week) }, select: { score: true, quizScore: true } } },
  });
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
