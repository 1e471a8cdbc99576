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
  const undrawn = Array.from({ length: list.size }, (_, position) => position);
  const drawPosition = (): number[] => undrawn.splice(random.int(0, undrawn.length - 1), 1);
  const drawn: ListQuestion[] = [];
  while (drawn.length < count && undrawn.length > 0) {
    const positions = Array.from({ length: Math.min(count - drawn.length, undrawn.length) }).flatMap(drawPosition);
    drawn.push(...(await findListQuestions(unit, list.id, positions)));
  }
  return drawn;
}
