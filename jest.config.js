import { availableParallelism } from 'node:os';

// A test named *.sqlite.test.ts or *.postgres.test.ts runs on that engine alone.
const otherEngine = process.env.TEST_POSTGRES_URL ? 'sqlite' : 'postgres';

export default {
  testEnvironment: '<rootDir>/test/support/environment.js',
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['<rootDir>/test/browser/', `[.]${otherEngine}[.]test[.]ts$`],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
  // Jest would keep one core for itself, though it only waits. A worker's heap grows with each file, so it is renewed.
  maxWorkers: Math.min(8, availableParallelism()),
  workerIdleMemoryLimit: '1GB',
  testTimeout: 60_000,
};
