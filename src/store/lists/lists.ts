import { listKey } from '../../game/lists/names.ts';
import type { Unit } from '../unit.ts';

/** A saved list, without its questions. Saving over its name makes a new one, with a new id. */
export interface ListRecord {
  id: string;
  name: string;
  /** Any member may start it. */
  open: boolean;
  /** Its questions have the positions from 0 to one less than this. */
  size: number;
}

export const LIST_COLUMNS = { id: true, name: true, open: true, size: true } as const;

export function findListNamed(unit: Unit, guildId: string, name: string): Promise<ListRecord | null> {
  return unit.tables.questionList.findUnique({
    where: { guildId_key: { guildId, key: listKey(name) } },
    select: LIST_COLUMNS,
  });
}

export function findList(unit: Unit, guildId: string, id: string): Promise<ListRecord | null> {
  return unit.tables.questionList.findFirst({ where: { id, guildId, key: { not: null } }, select: LIST_COLUMNS });
}

export async function findLists(unit: Unit, guildId: string): Promise<ListRecord[]> {
  const lists = await unit.tables.questionList.findMany({
    where: { guildId, key: { not: null } },
    select: LIST_COLUMNS,
  });
  // Sorted here, since the engines order text differently, and "Week 10" belongs after "Week 9".
  const byName = new Intl.Collator('en', { numeric: true });
  return lists.sort((one, other) => byName.compare(one.name, other.name));
}

export function countLists(unit: Unit, guildId: string): Promise<number> {
  return unit.tables.questionList.count({ where: { guildId, key: { not: null } } });
}

export async function deleteList(unit: Unit, id: string): Promise<void> {
  await unit.tables.questionList.deleteMany({ where: { id } });
}

/** For a server whose data is going. Returns whether it had one, saved or not. */
export async function deleteOneList(unit: Unit, guildId: string): Promise<boolean> {
  const list = await unit.tables.questionList.findFirst({ where: { guildId }, select: { id: true } });
  if (list) await deleteList(unit, list.id);
  return list !== null;
}
