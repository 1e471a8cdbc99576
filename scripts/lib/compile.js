import { chmodSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fingerprint, isStamped, stamp } from './fingerprint.js';
import { GENERATED } from './generate.js';
import { ROOT, runTool } from './project.js';

const INPUTS = ['src', 'prisma/schema.prisma', 'tsconfig.json', 'package-lock.json', 'scripts/lib'];

/** @returns {boolean} */
export function distIsCurrent() {
  return isStamped('dist', fingerprint(INPUTS, GENERATED), ['main.js']);
}

/** Replaces dist/ whole, so no stale file stays, and only once the compiler has succeeded. */
export function compile() {
  const inputs = fingerprint(INPUTS, GENERATED);
  const output = mkdtempSync(join(tmpdir(), 'sumdown-build-'));
  process.once('exit', () => rmSync(output, { recursive: true, force: true }));
  runTool('typescript', 'tsc', ['--outDir', join(output, 'dist')]);
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  cpSync(join(output, 'dist'), join(ROOT, 'dist'), { recursive: true });
  chmodSync(join(ROOT, 'dist/main.js'), 0o755);
  stamp('dist', inputs);
}
