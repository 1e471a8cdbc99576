import { UnreadableData } from '../codec.ts';
import type { ColumnOf, RowOf, TableName } from '../rows.ts';

/** Ends the unit that met it. The store sets the row aside, and runs the unit again. */
export class DamagedRow extends UnreadableData {
  readonly table: TableName;
  readonly column: string;
  /** Private, since an error's fields can reach the log. */
  readonly #key: object;

  constructor(table: TableName, key: object, column: string, reason: string) {
    super(reason);
    this.table = table;
    this.column = column;
    this.#key = key;
  }

  get key(): object {
    return this.#key;
  }

  get place(): string {
    return `${this.table}.${this.column} ${Object.values(this.#key).join(' ')}`;
  }
}

/** Wraps the decoding of a stored column, so that a bad one costs only its row. `key` is the row's primary key. */
export function readColumn<Name extends TableName, Value>(
  table: Name,
  key: Partial<RowOf<Name>>,
  column: ColumnOf<Name>,
  decode: () => Value,
): Value {
  try {
    return decode();
  } catch (error) {
    throw error instanceof UnreadableData ? new DamagedRow(table, key, column, error.message) : error;
  }
}
