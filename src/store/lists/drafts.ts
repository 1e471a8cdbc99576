import { listKey } from '../../game/lists/names.ts';
import { onShards, type Shards } from '../games.ts';
import { ensureGuild } from '../guilds.ts';
import type { Unit } from '../unit.ts';
import { LIST_COLUMNS, type ListRecord } from './lists.ts';

/** A list that has been previewed and not yet saved. Nothing but Save can reach it. */
export async function addDraft(unit: Unit, guildId: string, draft: ListRecord, now: number): Promise<void> {
  await ensureGuild(unit, guildId);
  await unit.tables.questionList.create({
    data: { ...draft, guildId, importedAt: new Date(now) },
    select: { id: true },
  });
}

export function findDraft(unit: Unit, guildId: string, id: string, cutoff: number): Promise<ListRecord | null> {
  return unit.tables.questionList.findFirst({
    where: { id, guildId, key: null, importedAt: { gt: new Date(cutoff) } },
    select: LIST_COLUMNS,
  });
}

/** Gives the draft its name, which must be free. */
export async function keepDraft(unit: Unit, { id, name }: ListRecord): Promise<void> {
  await unit.tables.questionList.updateMany({ where: { id }, data: { key: listKey(name) } });
}

export async function deleteDraft(unit: Unit, guildId: string, id: string): Promise<void> {
  await unit.tables.questionList.deleteMany({ where: { id, guildId, key: null } });
}

export async function deleteAllButNewestDrafts(unit: Unit, guildId: string, kept: number): Promise<void> {
  const older = await unit.tables.questionList.findMany({
    where: { guildId, key: null },
    orderBy: { importedAt: 'desc' },
    skip: kept,
    select: { id: true },
  });
  for (const { id } of older) await deleteDraft(unit, guildId, id);
}

/** One at a time, since each can have thousands of rows. Returns whether there was one. */
export async function deleteExpiredDraft(unit: Unit, shards: Shards, cutoff: number): Promise<boolean> {
  const deleted = await unit.tables.$executeRaw`
    DELETE FROM "QuestionList" WHERE "id" IN (
      SELECT "QuestionList"."id" FROM "QuestionList" JOIN "Guild" ON "Guild"."id" = "guildId"
      WHERE "key" IS NULL AND "importedAt" <= ${new Date(cutoff)} AND ${onShards(shards)} LIMIT 1)`;
  return deleted > 0;
}
