import type { ListQuestion } from '../../game/lists/types.ts';
import { readColumn } from '../damage/read-column.ts';
import { Prisma } from '../generated/sqlite/client.ts';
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
  const rows = questions.map(
    (question, index) =>
      Prisma.sql`(${listId}, ${guildId}, ${firstPosition + index}, ${listQuestionCodec.encode(question)})`,
  );
  // Prisma would plan a `createMany` afresh for each slice, which takes longer than reading the file.
  await unit.tables.$executeRaw`
    INSERT INTO "ListEntry" ("listId", "guildId", "position", "question") VALUES ${Prisma.join(rows)}`;
}

export function countListQuestions(unit: Unit, listId: string): Promise<number> {
  return unit.tables.listEntry.count({ where: { listId } });
}
