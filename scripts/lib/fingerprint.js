import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.js';

const STAMP = '.fingerprint';

/**
 * A digest of files by name and content. Times would not do: a checkout or a copy changes them.
 * @param {string[]} inputs files and folders, relative to the project
 * @param {string} [except] a folder to leave out
 * @returns {string}
 */
export function fingerprint(inputs, except) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    if (path === except) return;
    const absolute = join(ROOT, path);
    if (statSync(absolute).isFile()) hash.update(`${path}\0`).update(readFileSync(absolute));
    else for (const name of readdirSync(absolute).sort()) if (!name.startsWith('.')) add(`${path}/${name}`);
  };
  inputs.forEach(add);
  return hash.digest('hex');
}

/**
 * Whether the folder was made from inputs with this fingerprint, and still holds its entry points.
 * @param {string} folder
 * @param {string} expected
 * @param {string[]} entryPoints
 * @returns {boolean}
 */
export function isStamped(folder, expected, entryPoints) {
  const present = [STAMP, ...entryPoints].every((file) => existsSync(join(ROOT, folder, file)));
  return present && readFileSync(join(ROOT, folder, STAMP), 'utf8') === expected;
}

/**
 * @param {string} folder
 * @param {string} value
 */
export function stamp(folder, value) {
  writeFileSync(join(ROOT, folder, STAMP), value);
}
