import type { Direct } from '../database/direct.ts';
import { checkSaved } from '../game-row.ts';
import { Prisma } from '../generated/sqlite/client.ts';

/** What a turn changes in its duel's row. `version` is the one that was read. */
interface TurnRow {
  id: string;
  version: number;
  state: string;
  turn: string;
  dueAt: Date | null;
}

/** On PostgreSQL the round trip costs more than the write, so turns that follow each other go together. */
export function writeTurnRow(direct: Direct, row: TurnRow): Promise<void> {
  if (direct.engine === 'postgresql') return direct.gather(writeMany, row);
  return writeOne(row, (statement) => direct.execute(statement));
}

async function writeOne({ id, version, state, turn, dueAt }: TurnRow, execute: Direct['execute']): Promise<void> {
  const rowsChanged = await execute(Prisma.sql`
    UPDATE "Duel" SET
      "state" = ${state}, "turns" = "turns" || ${turn}, "dueAt" = ${dueAt}, "interrupted" = FALSE, "version" = "version" + 1
    WHERE "id" = ${id} AND "version" = ${version}`);
  checkSaved({ kind: 'duel', id }, rowsChanged);
}

async function writeMany(rows: TurnRow[], execute: Direct['execute']): Promise<void> {
  const [first, second] = rows;
  if (first && !second) return writeOne(first, execute);
  const ids = rows.map(({ id }) => id);
  // The test of the ids says nothing new, but keeps the plan on the index.
  const rowsChanged = await execute(Prisma.sql`
    UPDATE "Duel" SET
      "state" = given.state, "turns" = "turns" || given.turn, "dueAt" = given.due, "interrupted" = FALSE,
      "version" = given.version + 1
    FROM unnest(
      ${ids}::text[], ${rows.map(({ version }) => version)}::integer[], ${rows.map(({ state }) => state)}::text[],
      ${rows.map(({ turn }) => turn)}::text[], ${rows.map(({ dueAt }) => dueAt?.toISOString() ?? null)}::timestamp[]
    ) AS given (id, version, state, turn, due)
    WHERE "Duel"."id" = ANY (${ids}::text[]) AND "Duel"."id" = given.id AND "Duel"."version" = given.version`);
  if (rowsChanged !== rows.length) throw new Error(`One of ${rows.length} duels was changed by another process`);
}
