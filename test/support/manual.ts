import { readFileSync } from 'node:fs';

/** The rows of the first table on a page of the manual whose first heading is this. */
export function tableIn(page: string, heading: string): string | undefined {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  return new RegExp(`^\\| ${heading} \\|.*\n.*\n((?:\\|.*\n)+)`, 'm').exec(text)?.[1];
}

export function asTable(rows: unknown[][]): string {
  return rows.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}
