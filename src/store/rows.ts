// SQL for the hot paths. Its columns come from the schema: a new one is read at once, and a row without it does not compile.

import type { Engine } from './database/location.ts';
import { Prisma } from './generated/sqlite/client.ts';
import type { Unit } from './unit.ts';

export type TableName = Prisma.ModelName;
export type RowOf<Name extends TableName> = Prisma.TypeMap['model'][Name]['payload']['scalars'];
export type ColumnOf<Name extends TableName> = keyof RowOf<Name> & string;

/** Some neighbouring columns of a result, and what they stand for. */
export interface Part<Value> {
  width: number;
  sql(engine: Engine): Prisma.Sql;
  read(values: unknown[], from: number): Value;
}

type Parts = Record<string, Part<unknown>>;
export type Selected<Own extends Parts> = { [Name in keyof Own]: ReturnType<Own[Name]['read']> };

const JSON_LIST: Record<Engine, (columns: string) => string> = {
  sqlite: (columns) => `json_group_array(json_array(${columns}))`,
  postgresql: (columns) => `COALESCE(json_agg(json_build_array(${columns})), '[]')::text`,
};

export function columnsOf<Name extends TableName, Left extends ColumnOf<Name> = never>(
  table: Name,
  ...except: Left[]
): Exclude<ColumnOf<Name>, Left>[] {
  const all = Object.keys(Prisma[`${table}ScalarFieldEnum`]);
  return all.filter((column) => !except.includes(column as Left)) as Exclude<ColumnOf<Name>, Left>[];
}

/** Columns of the table's row that goes by `alias`. Null if the first of them is, as where an outer join found none. */
export function rowPart<Name extends TableName, Column extends ColumnOf<Name> = ColumnOf<Name>>(
  table: Name,
  alias: string,
  columns: readonly Column[] = columnsOf(table) as string[] as Column[],
): Part<Pick<RowOf<Name>, Column> | null> {
  const sql = Prisma.raw(quoted(columns, `${alias}.`));
  const toRow = rowReader<Pick<RowOf<Name>, Column>>(columns);
  return {
    width: columns.length,
    sql: () => sql,
    read: (values, from) => (values[from] === null ? null : toRow(values, from)),
  };
}

/** A query's rows, in no order. They travel as JSON, so they can hold only text and numbers. */
export function listPart<Row extends Record<keyof Row, string | number>>(
  columns: readonly (keyof Row & string)[],
  query: Prisma.Sql,
): Part<Row[]> {
  const toRow = rowReader<Row>(columns);
  return {
    width: 1,
    sql: (engine) => Prisma.sql`(SELECT ${Prisma.raw(JSON_LIST[engine](quoted(columns)))} FROM (${query}) listed)`,
    read: (values, from) => (JSON.parse(values[from] as string) as unknown[][]).map((row) => toRow(row, 0)),
  };
}

export function existsPart(query: Prisma.Sql): Part<boolean> {
  return { width: 1, sql: () => Prisma.sql`EXISTS (${query})`, read: (values, from) => Number(values[from]) === 1 };
}

/** To follow a text column. On PostgreSQL a list of any length is one statement, whose plan is kept. */
export function isOneOf(unit: Unit, texts: string[]): Prisma.Sql {
  return unit.direct.engine === 'sqlite'
    ? Prisma.sql`IN (${Prisma.join(texts)})`
    : Prisma.sql`= ANY (${texts}::text[])`;
}

/** `source` is all that follows the columns. */
export async function select<Own extends Parts>(unit: Unit, parts: Own, source: Prisma.Sql): Promise<Selected<Own>[]> {
  const named = Object.entries(parts);
  const columns = Prisma.join(named.map(([, part]) => part.sql(unit.direct.engine)));
  return (await unit.direct.values(Prisma.sql`SELECT ${columns} ${source}`)).map((values) => {
    const selected: Record<string, unknown> = {};
    let from = 0;
    for (const [name, part] of named) {
      selected[name] = part.read(values, from);
      from += part.width;
    }
    return selected as Selected<Own>;
  });
}

export async function insertRows<Name extends TableName>(
  unit: Unit,
  table: Name,
  rows: RowOf<Name>[],
  onConflict = Prisma.empty,
): Promise<void> {
  if (rows.length === 0) return;
  const columns = columnsOf(table);
  const values = rows.map((row) => Prisma.sql`(${Prisma.join(columns.map((column) => row[column]))})`);
  await unit.direct.execute(
    Prisma.sql`INSERT INTO ${Prisma.raw(`"${table}" (${quoted(columns)})`)} VALUES ${Prisma.join(values)} ${onConflict}`,
  );
}

/** Inserts each row, or overwrites the one that has its `key`. */
export function upsertRows<Name extends TableName>(
  unit: Unit,
  table: Name,
  key: ColumnOf<Name>[],
  rows: RowOf<Name>[],
): Promise<void> {
  const changes = columnsOf(table, ...key).map((column) => `"${column}" = excluded."${column}"`);
  return insertRows(unit, table, rows, Prisma.raw(`ON CONFLICT (${quoted(key)}) DO UPDATE SET ${changes.join(', ')}`));
}

/** Writes the columns that `changes` has, if any. */
export async function updateRow<Name extends TableName>(
  unit: Unit,
  table: Name,
  id: string,
  changes: Partial<RowOf<Name>>,
): Promise<void> {
  const changed = columnsOf(table).filter((column) => changes[column] !== undefined);
  if (changed.length === 0) return;
  const settings = Prisma.join(changed.map((column) => Prisma.sql`${Prisma.raw(`"${column}"`)} = ${changes[column]}`));
  await unit.direct.execute(Prisma.sql`UPDATE ${Prisma.raw(`"${table}"`)} SET ${settings} WHERE "id" = ${id}`);
}

function quoted(columns: readonly string[], prefix = ''): string {
  return columns.map((column) => `${prefix}"${column}"`).join(', ');
}

function rowReader<Row>(columns: readonly string[]): (values: unknown[], from: number) => Row {
  // An object that gains its keys one by one becomes a hash table, which is slow to copy.
  const blank: Record<string, unknown> = Object.fromEntries(columns.map((column) => [column, null]));
  return (values, from) => {
    const row = { ...blank };
    for (let index = 0; index < columns.length; index++) row[columns[index] as string] = values[from + index];
    return row as Row;
  };
}
