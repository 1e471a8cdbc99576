import { listKey } from '../../game/lists/names.ts';
import { findLists, type ListRecord } from '../../store/lists/lists.ts';
import type { Context } from '../context.ts';

/** The lists with `typed` in their names, those that start with it first. */
export async function searchLists({ store }: Context, guildId: string, typed = ''): Promise<ListRecord[]> {
  const lists = await store.run((unit) => findLists(unit, guildId));
  const placeIn = ({ name }: ListRecord): number => listKey(name).indexOf(listKey(typed));
  return [...lists.filter((list) => placeIn(list) === 0), ...lists.filter((list) => placeIn(list) > 0)];
}
