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

const RECORD = { id: true, name: true, open: true, size: true } as const;

export function findListNamed(unit: Unit, guildId: string, name: string): Promise<ListRecord | null> {
  return unit.tables.questionList.findUnique({
    where: { guildId_key: { guildId, key: listKey(name) } },
    select: RECORD,
  });
}

export function findList(unit: Unit, guildId: string, id: string): Promise<ListRecord | null> {
  return unit.tables.questionList.findFirst({ where: { id, guildId, key: { not: null } }, select: RECORD });
}

export async function findLists(unit: Unit, guildId: string): Promise<ListRecord[]> {
  const lists = await unit.tables.questionList.findMany({ where: { guildId, key: { not: null } }, select: RECORD });
  // Sorted here, since the engines order text differently, and "Week 10" belongs after "Week 9".
  return lists.sort((one, other) => BY_NAME.compare(one.name, other.name));
}

const BY_NAME = new Intl.Collator('en', { numeric: true });
