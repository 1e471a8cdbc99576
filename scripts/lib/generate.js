import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, isStamped, stamp } from './fingerprint.js';
import { ENGINES, ROOT, runTool, schemaFor } from './project.js';

export const GENERATED = 'src/store/generated';
const INPUTS = ['prisma/schema.prisma', 'package-lock.json', 'scripts/lib/generate.js'];

/** @returns {boolean} */
export function clientsAreCurrent() {
  const entryPoints = ENGINES.map((engine) => `${engine}/client.ts`);
  return isStamped(GENERATED, fingerprint(INPUTS), entryPoints);
}

/** Generates a Prisma client for each engine. */
export function generateClients() {
  const inputs = fingerprint(INPUTS);
  mkdirSync(join(ROOT, GENERATED), { recursive: true });
  stamp(GENERATED, 'unfinished');
  for (const engine of ENGINES) {
    const schema = join(ROOT, GENERATED, `${engine}.prisma`);
    writeFileSync(schema, schemaFor(engine).replace(/(output\s*=\s*)".*"/, `$1"./${engine}"`));
    runTool('prisma', 'prisma', ['generate', '--schema', schema], {
      // Generating never runs the native engine, but Prisma downloads it unless it is told of some program.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: '1',
    });
  }
  stamp(GENERATED, inputs);
}
