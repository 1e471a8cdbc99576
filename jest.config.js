// A test named *.sqlite.test.ts or *.postgres.test.ts runs on that engine alone.
const otherEngine = process.env.TEST_POSTGRES_URL ? 'sqlite' : 'postgres';

export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['<rootDir>/test/browser/', `[.]${otherEngine}[.]test[.]ts$`],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
  testTimeout: 60_000,
};
