import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINES, ROOT, runTool, schemaFor } from './project.js';

export const GENERATED = 'src/store/generated';

/** Generates a Prisma client for each engine. */
export function generateClients() {
  mkdirSync(join(ROOT, GENERATED), { recursive: true });
  for (const engine of ENGINES) {
    const schema = join(ROOT, GENERATED, `${engine}.prisma`);
    writeFileSync(schema, schemaFor(engine).replace(/(output\s*=\s*)".*"/, `$1"./${engine}"`));
    runTool('prisma', 'prisma', ['generate', '--schema', schema], {
      // Generating never runs the native engine, but Prisma downloads it unless it is told of some program.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: '1',
    });
  }
}
