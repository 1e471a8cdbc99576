// Node's module hooks for the tests, which share one process a core, and with it the source and the libraries.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

const TESTS = new URL('../../', import.meta.url).href;
const GLOBALS = new URL('globals.js', import.meta.url).href;

/** The runner adds a query to each test file's URL. Passed on, it gives the file helpers and hooks of its own. */
export async function resolve(specifier, context, next) {
  const found = await next(specifier === '@jest/globals' ? GLOBALS : specifier, context);
  const isHelper = found.url.startsWith(TESTS) && context.parentURL?.startsWith(TESTS);
  return isHelper ? { ...found, url: found.url + new URL(context.parentURL).search } : found;
}

export function load(url, context, next) {
  if (!url.startsWith('file:') || !new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const filename = fileURLToPath(url);
  const { code } = transformSync(readFileSync(filename, 'utf8'), {
    filename,
    sourceMaps: 'inline',
    inlineSourcesContent: false,
    jsc: { parser: { syntax: 'typescript' }, target: 'es2022' },
  });
  return { format: 'module', source: code, shortCircuit: true };
}
