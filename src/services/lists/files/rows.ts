import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import type { Row } from '../../../game/lists/table/table.ts';
import { UnreadableFile } from './fault.ts';

/** Room for a template's numbered spare rows, and for rows that will be left out. */
const MAX_ROWS = 2 * LIST_LIMITS.questions;
const MAX_CELLS = 40 * LIST_LIMITS.questions;

/** Collects the rows that hold something, and stops a file that has far too many before it fills the memory. */
export class Rows {
  readonly all: Row[] = [];
  #cells = 0;
  #characters = 0;

  add(row: Row): void {
    const filled = row.cells.filter((cell) => cell !== undefined);
    if (filled.length === 0) return;
    if (this.all.push(row) > MAX_ROWS) throw new UnreadableFile('tooManyQuestions');
    this.#cells += filled.length;
    if (this.#cells > MAX_CELLS) throw new UnreadableFile('tooWide');
    // A workbook stores a text once, however many cells show it.
    for (const { text } of filled) this.#characters += text.length;
    if (this.#characters > LIST_LIMITS.unzippedBytes) throw new UnreadableFile('unzipsTooLarge');
  }
}
