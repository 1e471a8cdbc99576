import { listKey } from '../../game/lists/names.ts';
import type { ListQuestion } from '../../game/lists/types.ts';
import { countListQuestions, findListQuestions } from '../../store/lists/entries.ts';
import { deleteList, findList, findListNamed, findLists, type ListRecord } from '../../store/lists/lists.ts';
import type { Context } from '../context.ts';
import type { Refusal } from '../refusal.ts';
import { SLICE } from '../slices.ts';

export const QUESTIONS_SHOWN = 3;

export interface ListContents {
  list: ListRecord;
  questions: ListQuestion[];
  /** How many of its questions were set aside as damaged. */
  lost: number;
}

/** The lists with `typed` in their names, those that start with it first. */
export async function searchLists({ store }: Context, guildId: string, typed = ''): Promise<ListRecord[]> {
  const lists = await store.run((unit) => findLists(unit, guildId));
  const placeIn = ({ name }: ListRecord): number => listKey(name).indexOf(listKey(typed));
  return [...lists.filter((list) => placeIn(list) === 0), ...lists.filter((list) => placeIn(list) > 0)];
}

export async function lookUpList({ store }: Context, guildId: string, name: string): Promise<ListRecord | Refusal> {
  return (await store.run((unit) => findListNamed(unit, guildId, name))) ?? { refused: 'noSuchList' };
}

/** Its first questions, with their answers: for teachers only. */
export function peekAtList({ store }: Context, list: ListRecord): Promise<ListContents> {
  return store.run(async (unit) => ({
    list,
    questions: await findListQuestions(unit, list.id, positions(0, QUESTIONS_SHOWN)),
    lost: list.size - (await countListQuestions(unit, list.id)),
  }));
}

/** All its questions, with their answers: for teachers only. */
export async function readWholeList({ store }: Context, guildId: string, id: string): Promise<ListContents | Refusal> {
  const questions: ListQuestion[] = [];
  for (let from = 0; ; from += SLICE.rows) {
    // Looked for with each slice, so that a list that is replaced meanwhile never comes out short.
    const [list, slice] = await store.run(async (unit) => {
      const found = await findList(unit, guildId, id);
      return [found, found ? await findListQuestions(unit, id, positions(from, SLICE.rows)) : []] as const;
    });
    if (!list) return { refused: 'listChanged' };
    questions.push(...slice);
    if (from + SLICE.rows >= list.size) return { list, questions, lost: list.size - questions.length };
  }
}

/** By id, so that an old Confirm cannot delete a list that was saved under the name later. */
export function removeList({ store }: Context, guildId: string, id: string): Promise<ListRecord | Refusal> {
  return store.run<ListRecord | Refusal>(async (unit) => {
    const list = await findList(unit, guildId, id);
    if (list) await deleteList(unit, id);
    return list ?? { refused: 'listChanged' };
  });
}

function positions(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
