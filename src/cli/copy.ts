import { type Environment, readConfig } from '../config.ts';
import { StartupError } from '../startup-error.ts';
import { copyDatabase } from '../store/database/copy.ts';
import { type DatabaseLocation, describeDatabase, parseDatabaseUrl } from '../store/database/location.ts';

export async function copy(env: Environment, operands: string[]): Promise<void> {
  const { from, to } = chooseDatabases(env, operands);
  const counts = await copyDatabase(from, to);
  console.log(`Copied ${describeDatabase(from)} to ${describeDatabase(to)}. Rows, the same on both sides:`);
  for (const [table, rows] of Object.entries(counts)) console.log(`${String(rows).padStart(10)}  ${table}`);
}

/** Operands come before DATABASE_URL, and that before the default file; the first of each kind is used. */
function chooseDatabases(
  { DATABASE_URL }: Environment,
  operands: string[],
): { from: DatabaseLocation; to: DatabaseLocation } {
  const given = operands.map((operand) => parseDatabaseUrl(/^\w{2,}:/.test(operand) ? operand : `file:${operand}`));
  if (given.length === 2 && (given[0]?.engine !== 'sqlite' || given[1]?.engine !== 'postgresql')) {
    throw new StartupError('copy goes only from SQLite to PostgreSQL: give the file first, then a postgresql:// URL.');
  }
  const candidates = [...given, readConfig({ DATABASE_URL }).database];
  const from = candidates.find(({ engine }) => engine === 'sqlite') ?? readConfig({}).database;
  const to = candidates.find(({ engine }) => engine === 'postgresql');
  if (!to)
    throw new StartupError('copy has nowhere to copy to: give it a postgresql:// URL, or set DATABASE_URL to one.');
  return { from, to };
}
