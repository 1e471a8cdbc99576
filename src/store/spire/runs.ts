import type { Unit } from '../unit.ts';

export interface RunCount {
  /** A day of the server's calendar. */
  day: number;
  runs: number;
}

/** The run itself is in the state of its latest fight, so that the two cannot disagree. */
export interface RunRow extends RunCount {
  duelId: string;
}

export function findRunRow(unit: Unit, characterId: string): Promise<RunRow | null> {
  return unit.tables.spireRun.findUnique({ where: { characterId }, select: { duelId: true, day: true, runs: true } });
}

export async function saveRunRow(unit: Unit, characterId: string, row: RunRow): Promise<void> {
  await unit.tables.spireRun.upsert({
    where: { characterId },
    create: { characterId, ...row },
    update: row,
    select: { duelId: true },
  });
}
