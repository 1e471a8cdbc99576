import type { Sprint } from '../../game/sprint/sprint.ts';
import type { CharacterRecord } from '../character/characters.ts';
import { readColumn } from '../damage/read-column.ts';
import type { RowOf } from '../rows.ts';
import type { Unit } from '../unit.ts';
import { sprintCodec } from './codec.ts';

/** What `timesTable` holds for the spread that everyone shares. */
export const NO_TABLE = 0;

export interface SprintRecord extends Sprint {
  id: string;
}

export interface SprintBest {
  table: number | null;
  score: number;
}

export async function findSprint(unit: Unit, characterId: string): Promise<SprintRecord | null> {
  const row = await unit.tables.sprint.findUnique({ where: { characterId } });
  return row && toSprint(row);
}

export function toSprint({ characterId, id, state }: RowOf<'Sprint'>): SprintRecord {
  return { ...readColumn('Sprint', { characterId }, 'state', () => sprintCodec.decode(state)), id };
}

export async function saveSprint(unit: Unit, characterId: string, { id, ...sprint }: SprintRecord): Promise<void> {
  const values = { id, state: sprintCodec.encode(sprint) };
  await unit.tables.sprint.upsert({
    where: { characterId },
    create: { characterId, ...values },
    update: values,
    select: { id: true },
  });
}

export async function findSprintBests(unit: Unit, characterId: string): Promise<SprintBest[]> {
  const rows = await unit.tables.sprintBest.findMany({
    where: { characterId, score: { gt: 0 } },
    orderBy: { timesTable: 'asc' },
  });
  return rows.map(({ timesTable, score }) => ({ table: timesTable === NO_TABLE ? null : timesTable, score }));
}

export async function saveSprintBest(
  unit: Unit,
  { id, guildId }: CharacterRecord,
  { table, score }: SprintBest,
): Promise<void> {
  const key = { characterId: id, timesTable: table ?? NO_TABLE };
  await unit.tables.sprintBest.upsert({
    where: { characterId_timesTable: key },
    create: { ...key, guildId, score },
    update: { score },
    select: { score: true },
  });
}
