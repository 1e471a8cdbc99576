import type { ListQuestion } from '../../game/lists/types.ts';
import { readColumn } from '../damage/read-column.ts';
import type { Unit } from '../unit.ts';
import { listQuestionCodec } from './codec.ts';

/** In the order asked for. A position gives nothing if the list has gone, or its row was set aside as damaged. */
export async function findListQuestions(unit: Unit, listId: string, positions: number[]): Promise<ListQuestion[]> {
  const rows = await unit.tables.listEntry.findMany({
    where: { listId, position: { in: positions } },
    select: { position: true, question: true },
  });
  const stored = new Map(rows.map(({ position, question }) => [position, question]));
  return positions.flatMap((position) => {
    const question = stored.get(position);
    if (question === undefined) return [];
    return readColumn('ListEntry', { listId, position }, 'question', () => listQuestionCodec.decode(question));
  });
}

export async function addListQuestions(
  unit: Unit,
  { guildId, listId }: { guildId: string; listId: string },
  firstPosition: number,
  questions: ListQuestion[],
): Promise<void> {
  await unit.tables.listEntry.createMany({
    data: questions.map((question, index) => ({
      listId,
      guildId,
      position: firstPosition + index,
      question: listQuestionCodec.encode(question),
    })),
  });
}

export function countListQuestions(unit: Unit, listId: string): Promise<number> {
  return unit.tables.listEntry.count({ where: { listId } });
}
