import { readFileSync } from 'node:fs';

export function pageOf(page: string): string {
  return readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
}

/** The rows of the first table on a page of the manual whose first heading is this. */
export function tableIn(page: string, heading: string): string | undefined {
  return new RegExp(`^\\| ${heading} \\|.*\n.*\n((?:\\|.*\n)+)`, 'm').exec(pageOf(page))?.[1];
}

export function asTable(rows: unknown[][]): string {
  return rows.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}
