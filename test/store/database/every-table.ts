import { reading } from '../../../src/store/database/sqlite/file.ts';
import { Prisma } from '../../../src/store/generated/sqlite/client.ts';
import { onSqlite } from './fixtures.ts';

export const MODELS = Object.values(Prisma.ModelName);

const SAMPLES: Record<string, string> = {
  TEXT: `'クレイトス''s "🐄" \\ $1'`,
  INTEGER: '-2147483648',
  BIGINT: '9007199254740993',
  REAL: '1464.0600000000002',
  BOOLEAN: '1',
  DATETIME: "'2027-03-28T01:30:00.123+00:00'",
};

/** Adds one row of awkward values to every table. All its text is alike, so each foreign key finds its parent. */
export function fillEveryTable(path: string) {
  const inserts = reading(path, (connection) =>
    MODELS.map((table) => {
      const types = connection.prepare<[string], string>('SELECT type FROM pragma_table_info(?)').pluck().all(table);
      return `INSERT INTO "${table}" VALUES (${types.map((type) => SAMPLES[type])});`;
    }),
  );
  onSqlite(path, `BEGIN; PRAGMA defer_foreign_keys = ON; ${inserts.join('')} COMMIT`);
}
