import { availableParallelism } from 'node:os';

// A test named *.sqlite.test.ts or *.postgres.test.ts runs on that engine alone.
const otherEngine = process.env.TEST_POSTGRES_URL ? 'sqlite' : 'postgres';

export default {
  // Jest's own runner loads the bot and its libraries anew for each file, so that their code never gets warm.
  runner: '<rootDir>/test/support/runner/runner.js',
  setupFiles: ['<rootDir>/test/support/runner/register.js'],
  transform: {},
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['<rootDir>/test/browser/', `[.]${otherEngine}[.]test[.]ts$`],
  // Jest would keep one core for itself, though it only waits.
  maxWorkers: Math.min(8, availableParallelism()),
};
