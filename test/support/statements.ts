import { jest } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import pg from 'pg';

const FRAMING = /^(BEGIN|COMMIT|ROLLBACK|SET LOCAL|PRAGMA)\b/;

export interface Sent {
  /** Without those that begin and end a transaction. */
  statements: string[];
  framing: number;
  rows: number;
}

/** What this process sends to either engine's driver while `work` runs. */
export async function watchStatements<Result>(work: () => Promise<Result>): Promise<Sent & { result: Result }> {
  const sample = new Sqlite(':memory:');
  const statement = Object.getPrototypeOf(sample.prepare('SELECT 1'));
  sample.close();
  const spies = {
    run: jest.spyOn(statement, 'run'),
    all: jest.spyOn(statement, 'all'),
    exec: jest.spyOn(Sqlite.prototype, 'exec'),
    query: jest.spyOn(pg.Query.prototype, 'submit'),
    row: jest.spyOn(pg.Query.prototype, 'handleDataRow'),
  };
  try {
    const result = await work();
    const { run, all, exec, query, row } = spies;
    const sent: string[] = [
      ...[...run.mock.contexts, ...all.mock.contexts].map(({ source }) => source),
      ...exec.mock.calls.flat(),
      ...query.mock.contexts.flatMap(({ text }) => text.split('; ')),
    ];
    const statements = sent.filter((text) => !FRAMING.test(text));
    const rows = all.mock.results.flatMap(({ value }) => value).length + row.mock.calls.length;
    return { statements, framing: sent.length - statements.length, rows, result };
  } finally {
    for (const spy of Object.values(spies)) spy.mockRestore();
  }
}
