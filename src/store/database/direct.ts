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

  constructor(transaction: Transaction) {
    this.engine = transaction.provider === 'sqlite' ? 'sqlite' : 'postgresql';
    this.#transaction = transaction;
  }

  /** Each row as a list. A table's column has the type that Prisma gives it; a computed one may differ by engine. */
  async values<Row extends unknown[]>(statement: Prisma.Sql): Promise<Row[]> {
    const { columnTypes, rows } = await this.#transaction.queryRaw(this.#queryOf(statement));
    columnTypes.forEach((type, column) => {
      const convert = CONVERSIONS[type];
      if (!convert) return;
      for (const row of rows) if (row[column] !== null) row[column] = convert(row[column] as never);
    });
    return rows as Row[];
  }

  /** Returns how many rows it changed. */
  execute(statement: Prisma.Sql): Promise<number> {
    return this.#transaction.executeRaw(this.#queryOf(statement));
  }

  #queryOf(statement: Prisma.Sql): HotQuery {
    const sql = this.engine === 'sqlite' ? statement.sql : statement.text;
    return { sql, args: statement.values, argTypes: statement.values.map(() => AS_IT_IS), isHot: true };
  }
}

/** Has the adapter note each transaction that it begins, and returns the way into the latest. */
export function followTransactions(factory: { connect(): Promise<SqlDriverAdapter> }): () => Direct {
  let latest: Transaction | undefined;
  const connect = factory.connect.bind(factory);
  factory.connect = async (): Promise<SqlDriverAdapter> => {
    const adapter = await connect();
    const begin = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolation): Promise<Transaction> => {
      latest = await begin(isolation);
      return latest;
    };
    return adapter;
  };
  return () => {
    if (!latest) throw new Error('No transaction has begun');
    return new Direct(latest);
  };
}
