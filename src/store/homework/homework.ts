import type { Homework, HomeworkSource } from '../../game/homework/homework.ts';
import type { ListQuestion } from '../../game/lists/types.ts';
import type { Difficulty, Topic } from '../../game/questions/types.ts';
import { readColumn } from '../damage/read-column.ts';
import { toDate } from '../game-row.ts';
import { onShards, type Shards } from '../games.ts';
import type { Homework as HomeworkRow, Prisma } from '../generated/sqlite/client.ts';
import { ensureGuild } from '../guilds.ts';
import { listQuestionCodec } from '../lists/codec.ts';
import type { Unit } from '../unit.ts';

export interface HomeworkRecord extends Homework {
  id: string;
  guildId: string;
  channelId: string;
  /** The public card. Null until it has been posted. */
  messageId: string | null;
  /** The teacher's Discord locale, which sets the card's language. */
  locale: string | null;
  cardGone: boolean;
  roleId: string | null;
  createdAt: number;
}

/** A server's homework, or with `openTo` only what a member with those roles can work on. */
export interface HomeworkFilter {
  guildId: string;
  openTo?: { characterId: string; roleIds: readonly string[] };
}

export type CardFate = { messageId: string } | { cardGone: true };

export function toHomework(row: HomeworkRow): HomeworkRecord {
  const { topic, timesTable, difficulty, listName, listClosed, createdAt, dueAt, closedAt, ...rest } = row;
  const source: HomeworkSource =
    listName === null
      ? { kind: 'topic', topic: topic as Topic, table: timesTable, difficulty: difficulty as Difficulty | null }
      : { kind: 'list', name: listName, closed: listClosed };
  return { ...rest, source, createdAt: +createdAt, dueAt: +dueAt, closedAt: closedAt && +closedAt };
}

export async function createHomework(unit: Unit, homework: HomeworkRecord, copied: ListQuestion[]): Promise<void> {
  const { source, createdAt, dueAt, closedAt, ...row } = homework;
  const columns =
    source.kind === 'list'
      ? { listName: source.name, listClosed: source.closed }
      : { topic: source.topic, timesTable: source.table, difficulty: source.difficulty };
  const times = { createdAt: new Date(createdAt), dueAt: new Date(dueAt), closedAt: toDate(closedAt) };
  await ensureGuild(unit, row.guildId);
  await unit.tables.homework.create({ data: { ...row, ...columns, ...times }, select: { id: true } });
  await unit.tables.homeworkQuestion.createMany({
    data: copied.map((question, position) => ({
      homeworkId: row.id,
      position,
      guildId: row.guildId,
      question: listQuestionCodec.encode(question),
    })),
  });
}

/** A button can name any id, so the server must match. */
export async function findHomework(unit: Unit, guildId: string, id: string): Promise<HomeworkRecord | null> {
  const row = await unit.tables.homework.findUnique({ where: { id, guildId } });
  return row && toHomework(row);
}

/** Newest first. */
export async function findLatestHomework(
  unit: Unit,
  filter: HomeworkFilter,
  slice: { skip?: number; take: number },
): Promise<HomeworkRecord[]> {
  const orderBy = [{ createdAt: 'desc' }, { id: 'asc' }] satisfies Prisma.HomeworkOrderByWithRelationInput[];
  return (await unit.tables.homework.findMany({ where: whereOf(filter), orderBy, ...slice })).map(toHomework);
}

export function countHomework(unit: Unit, filter: HomeworkFilter): Promise<number> {
  return unit.tables.homework.count({ where: whereOf(filter) });
}

function whereOf({ guildId, openTo }: HomeworkFilter): Prisma.HomeworkWhereInput {
  if (!openTo) return { guildId };
  const { characterId, roleIds } = openTo;
  const allowed = [
    { roleId: null },
    { roleId: { in: [guildId, ...roleIds] } },
    { progress: { some: { characterId } } },
  ];
  return { guildId, closedAt: null, OR: allowed };
}

/** Null if its row was set aside as damaged. */
export async function findCopiedQuestion(
  unit: Unit,
  homeworkId: string,
  position: number,
): Promise<ListQuestion | null> {
  const key = { homeworkId, position };
  const row = await unit.tables.homeworkQuestion.findUnique({ where: { homeworkId_position: key } });
  return row && readColumn('HomeworkQuestion', key, 'question', () => listQuestionCodec.decode(row.question));
}

export async function saveClosing(unit: Unit, id: string, closedAt: number | null): Promise<void> {
  await unit.tables.homework.updateMany({ where: { id }, data: { closedAt: toDate(closedAt) } });
}

export async function saveCard(unit: Unit, id: string, card: CardFate): Promise<void> {
  await unit.tables.homework.updateMany({ where: { id }, data: card });
}

/** Deletes one homework that was due before `cutoff`, with its pupils' progress. Returns whether there was one. */
export async function deleteOldHomework(unit: Unit, shards: Shards, cutoff: number): Promise<boolean> {
  const deleted = await unit.tables.$executeRaw`
    DELETE FROM "Homework" WHERE "id" IN (
      SELECT "Homework"."id" FROM "Homework" CROSS JOIN "Guild"
      WHERE "dueAt" <= ${new Date(cutoff)} AND "Guild"."id" = "guildId" AND ${onShards(shards)} LIMIT 1)`;
  return deleted > 0;
}

/** Deletes a few of a server's, and returns whether there were any. */
export async function deleteSomeHomework(unit: Unit, guildId: string): Promise<boolean> {
  const deleted = await unit.tables.$executeRaw`
    DELETE FROM "Homework" WHERE "id" IN (SELECT "id" FROM "Homework" WHERE "guildId" = ${guildId} LIMIT 10)`;
  return deleted > 0;
}
