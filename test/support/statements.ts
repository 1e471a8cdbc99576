import { jest } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import pg from 'pg';

const FRAMING = /^(BEGIN|COMMIT|ROLLBACK|SET LOCAL)\b/;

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
  const [run, all] = [jest.spyOn(statement, 'run'), jest.spyOn(statement, 'all')];
  const [exec, query] = [jest.spyOn(Sqlite.prototype, 'exec'), jest.spyOn(pg.Client.prototype, 'query')];
  try {
    const result = await work();
    const sent: string[] = [
      ...[...run.mock.contexts, ...all.mock.contexts].map(({ source }) => source),
      ...[...exec.mock.calls, ...query.mock.calls].flatMap(([request]) => (request.text ?? request).split(';')),
    ].map((text) => text.trim());
    const answers = await Promise.all([...all.mock.results, ...query.mock.results].map(({ value }) => value));
    const statements = sent.filter((text) => !FRAMING.test(text));
    const rows = answers.reduce((sum, answer) => sum + (answer?.rows ?? answer ?? []).length, 0);
    return { statements, framing: sent.length - statements.length, rows, result };
  } finally {
    for (const spy of [run, all, exec, query]) spy.mockRestore();
  }
}
