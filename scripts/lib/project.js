import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ENGINES = ['sqlite', 'postgresql'];

/** @param {string} path relative to the project */
export function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/**
 * The one schema, rewritten for an engine.
 * @param {string} engine
 * @returns {string}
 */
export function schemaFor(engine) {
  return readFileSync(join(ROOT, 'prisma/schema.prisma'), 'utf8').replace(/(provider\s*=\s*)"sqlite"/, `$1"${engine}"`);
}

/**
 * Runs a package's command with this Node, which needs no shell on any system. It is silent unless it fails.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function runTool(packageName, command, args, env = {}) {
  const { bin } = readJson(`node_modules/${packageName}/package.json`);
  const script = join(ROOT, 'node_modules', packageName, bin[command]);
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  if (status !== 0) fail(`${stdout}${stderr}${command} failed.`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
