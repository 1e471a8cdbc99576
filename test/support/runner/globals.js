// What `@jest/globals` gives a test file. It is evaluated once for each.
import { inspect } from 'node:util';

export const { describe, expect, jest } = globalThis;

/** The runner has no time limits, and a test that hangs would hold up the whole run without a word. */
function limited(run, limitMs = 60_000) {
  return async (...values) => {
    let timer;
    const overdue = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`Still running after ${limitMs} ms`)), limitMs);
    });
    try {
      await Promise.race([run(...values), overdue]);
    } catch (error) {
      throw withCause(error);
    } finally {
      clearTimeout(timer);
    }
  };
}

/** The runner prints only a stack, and a failed property keeps its failed expectation in `cause`. */
function withCause(error) {
  if (!(error instanceof Error)) return new Error(`Threw ${inspect(error)}`);
  if (error.cause) error.stack += `\nCaused by: ${withCause(error.cause).stack}`;
  return error;
}

const limitedHook = (declare) => (run, limitMs) => declare(limited(run, limitMs));
const limitedTest = (declare) => (name, run, limitMs) => declare(name, limited(run, limitMs));
const withTables = (declare) =>
  Object.assign(limitedTest(declare), { each: (table) => limitedTest(declare.each(table)) });

export const beforeAll = limitedHook(globalThis.beforeAll);
export const beforeEach = limitedHook(globalThis.beforeEach);
export const afterEach = limitedHook(globalThis.afterEach);
export const afterAll = limitedHook(globalThis.afterAll);
export const test = Object.assign(withTables(globalThis.test), {
  only: withTables(globalThis.test.only),
  skip: globalThis.test.skip,
});

afterAll(() => jest.restoreAllMocks());
