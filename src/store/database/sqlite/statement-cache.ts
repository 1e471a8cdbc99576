import type Sqlite from 'better-sqlite3';

/** The bot's queries are few, but each length of an IN list makes another. */
const MAX_STATEMENTS = 500;

/**
 * Prisma's adapter compiles every query anew and binds its values for good, which is slow, and the spent statements
 * hold native memory that the collector cannot see. This gives it reusable statements that answer the same calls.
 */
export function cacheStatements(connection: Sqlite.Database): void {
  const compile = connection.prepare.bind(connection);
  const cache = new Map<string, object>();
  const prepare = (sql: string): object => {
    const statement = cache.get(sql) ?? reusable(compile(sql));
    if (cache.size >= MAX_STATEMENTS) cache.clear();
    cache.set(sql, statement);
    return statement;
  };
  Reflect.set(connection, 'prepare', prepare);
}

function reusable(statement: Sqlite.Statement): object {
  const { reader } = statement;
  const columns = reader ? statement.raw().columns() : [];
  return {
    bind: (values: unknown[]) => ({
      reader,
      columns: () => columns,
      run: () => statement.run(values),
      raw: () => ({ all: () => statement.all(values) }),
    }),
  };
}
