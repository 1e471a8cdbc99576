export function tidyListName(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Two names with one key are the same list. */
export function listKey(name: string): string {
  return tidyListName(name).toLowerCase();
}
