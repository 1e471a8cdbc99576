import type { ListQuestion } from '../../game/lists/types.ts';
import type { Random } from '../../game/random.ts';
import { findListQuestions } from '../../store/lists/entries.ts';
import { findListNamed, type ListRecord } from '../../store/lists/lists.ts';
import type { Unit } from '../../store/unit.ts';
import type { Refusal } from '../refusal.ts';

export interface WantedList {
  name: string;
  /** Whether the one who starts it is a teacher. */
  teacher: boolean;
}

export async function findListToStart(
  unit: Unit,
  guildId: string,
  { name, teacher }: WantedList,
): Promise<ListRecord | Refusal> {
  const list = await findListNamed(unit, guildId, name);
  if (!list) return { refused: 'noSuchList' };
  return list.open || teacher ? list : { refused: 'listClosed' };
}

/** `count` different questions in a random order, or all that the list has. The caller keeps them as its own copy. */
export async function drawListQuestions(
  unit: Unit,
  list: ListRecord,
  count: number,
  random: Random,
): Promise<ListQuestion[]> {
  const undrawn = random.shuffle(Array.from({ length: list.size }, (_, position) => position));
  const drawn: ListQuestion[] = [];
  while (drawn.length < count && undrawn.length > 0) {
    drawn.push(...(await findListQuestions(unit, list.id, undrawn.splice(0, count - drawn.length))));
  }
  return drawn;
}
