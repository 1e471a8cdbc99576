import { tidyText } from './table/table.ts';

export function tidyListName(typed: string): string {
  return tidyText(typed).replace(/\n+/g, ' ');
}

/** Two names with one key are the same list. */
export function listKey(name: string): string {
  return tidyListName(name).toLowerCase();
}
