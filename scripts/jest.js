// Usage: node scripts/jest.js [jest's arguments]
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const NODE_FLAGS = [
  '--experimental-vm-modules',
  // Each test file loads Prisma's WebAssembly anew, and ends before optimising it would pay.
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
  '--max-semi-space-size=64',
];

const jest = createRequire(import.meta.url).resolve('jest/bin/jest');
const { status } = spawnSync(process.execPath, [...NODE_FLAGS, jest, ...process.argv.slice(2)], { stdio: 'inherit' });
process.exit(status ?? 1);
