import {
  type ArgType,
  type ColumnType,
  ColumnTypeEnum,
  type SqlDriverAdapter,
  type SqlQuery,
  type Transaction,
} from '@prisma/driver-adapter-utils';
import type { Prisma } from '../generated/sqlite/client.ts';
import type { Engine } from './location.ts';

/** Marks a statement as one that runs often. */
export interface HotQuery extends SqlQuery {
  isHot?: true;
}

/** Writes many rows in one statement. It throws if any was not written. */
export type RowsWriter<Row> = (rows: Row[], execute: Direct['execute']) => Promise<void>;

const AS_IT_IS: ArgType = { scalarType: 'unknown', arity: 'scalar' };

const CONVERSIONS: Partial<Record<ColumnType, (value: never) => unknown>> = {
  [ColumnTypeEnum.Boolean]: Boolean,
  [ColumnTypeEnum.Int64]: BigInt,
  [ColumnTypeEnum.DateTime]: (text: string) => new Date(text),
};

/**
 * Runs SQL in a transaction of Prisma's, straight on its driver adapter. For a small statement, Prisma's client costs
 * several times what the database does, so moves and answers go this way.
 */
export class Direct {
  readonly engine: Engine;
  readonly #transaction: Transaction;
  #held: { write: RowsWriter<never>; rows: Map<string, unknown> } | undefined;
  /** Once it has failed, so does every later statement. */
  #written: Promise<void> = Promise.resolve();

  constructor(transaction: Transaction) {
    this.engine = transaction.provider === 'sqlite' ? 'sqlite' : 'postgresql';
    this.#transaction = transaction;
  }

  /** Each row as a list. A table's column has the type that Prisma gives it; a computed one may differ by engine. */
  async values<Row extends unknown[]>(statement: Prisma.Sql): Promise<Row[]> {
    await this.flush();
    const { columnTypes, rows } = await this.#transaction.queryRaw(this.#queryOf(statement));
    columnTypes.forEach((type, column) => {
      const convert = CONVERSIONS[type];
      if (!convert) return;
      for (const row of rows) if (row[column] !== null) row[column] = convert(row[column] as never);
    });
    return rows as Row[];
  }

  /** Returns how many rows it changed. */
  async execute(statement: Prisma.Sql): Promise<number> {
    await this.flush();
    return this.#execute(statement);
  }

  /** Holds a row back until the next statement or `flush`, so that neighbouring units share one round trip. */
  async gather<Row extends { id: string }>(write: RowsWriter<Row>, row: Row): Promise<void> {
    if (this.#held && (this.#held.write !== write || this.#held.rows.has(row.id))) await this.flush();
    this.#held ??= { write, rows: new Map() };
    this.#held.rows.set(row.id, row);
  }

  flush(): Promise<void> {
    const held = this.#held;
    if (!held) return this.#written;
    this.#held = undefined;
    const rows = [...held.rows.values()] as never[];
    this.#written = this.#written.then(() => held.write(rows, (statement) => this.#execute(statement)));
    return this.#written;
  }

  #execute(statement: Prisma.Sql): Promise<number> {
    return this.#transaction.executeRaw(this.#queryOf(statement));
  }

  #queryOf(statement: Prisma.Sql): HotQuery {
    const sql = this.engine === 'sqlite' ? statement.sql : statement.text;
    return { sql, args: statement.values, argTypes: statement.values.map(() => AS_IT_IS), isHot: true };
  }
}

/** Has the adapter note each transaction that it begins, and returns the way into the latest. */
export function followTransactions(factory: { connect(): Promise<SqlDriverAdapter> }): () => Direct {
  let latest: Direct | undefined;
  const connect = factory.connect.bind(factory);
  factory.connect = async (): Promise<SqlDriverAdapter> => {
    const adapter = await connect();
    const begin = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolation): Promise<Transaction> => {
      const transaction = await begin(isolation);
      latest = new Direct(transaction);
      return flushingFirst(transaction, latest);
    };
    return adapter;
  };
  return () => {
    if (!latest) throw new Error('No transaction has begun');
    return latest;
  };
}

/** The transaction as Prisma's client gets it, whose statements must see the rows that `direct` holds back. */
function flushingFirst(transaction: Transaction, direct: Direct): Transaction {
  const ready = async ({ sql }: SqlQuery): Promise<void> => {
    if (sql !== 'ROLLBACK') await direct.flush();
  };
  return {
    provider: transaction.provider,
    adapterName: transaction.adapterName,
    options: transaction.options,
    queryRaw: (query) => ready(query).then(() => transaction.queryRaw(query)),
    executeRaw: (query) => ready(query).then(() => transaction.executeRaw(query)),
    commit: () => transaction.commit(),
    rollback: () => transaction.rollback(),
  };
}
