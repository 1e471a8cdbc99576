import { unstacked } from '../../character/names.ts';

/** Why a row gives no question, in the order that a preview lists them. */
export const ROW_FAULTS = [
  'date',
  'formula',
  'shortened',
  'media',
  'brokenText',
  'strayQuote',
  'extraCells',
  'aboveHeader',
  'repeatedHeader',
  'noQuestion',
  'noAnswer',
  'strayBar',
  'unmarked',
  'markedMissing',
  'markedAmbiguous',
  'choiceCount',
  'rightAndWrong',
  'tooManyAnswers',
  'tooLong',
] as const;
export type RowFault = (typeof ROW_FAULTS)[number];

export interface Cell {
  text: string;
  /** A workbook's number, whose text has a decimal point whatever the language. `rounded` is by the cell's format. */
  number?: 'exact' | 'rounded';
  /** Its row is left out, if the cell is one that is read. */
  fault?: RowFault;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** By column. An empty cell is missing. */
  cells: (Cell | undefined)[];
}

/** What a file holds, whatever its format. Empty rows are left out. */
export interface Table {
  rows: Row[];
  /** What stood between the cells of a text file. */
  separator?: string;
  /** Flash cards have no header: a front, a back, and perhaps more. */
  cards?: boolean;
  /** A text file that is not Unicode, and does not say what it is. */
  guessedEncoding?: boolean;
}

/** Longer than any cell that could be used, markup and padding included. */
export const LONGEST_CELL = 10_000;

const SIMPLE = /^[!-~]+(?: [!-~]+)*$/;
const LINE_BREAK = /\r\n?|[\v\f\u0085\u2028\u2029]/g;
const UNSEEN = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\u200b\ufeff]/gu;
const UNDECODED = /[\ufffd\p{Cs}]/u;

/** Composed, with single spaces, and without what would hide or reorder the text around it. */
export function tidyText(raw: string): string {
  if (SIMPLE.test(raw)) return raw;
  // Once before composing too, which is slow on a tower of accents.
  const composed = unstacked(raw.replace(LINE_BREAK, '\n').replace(UNSEEN, '')).normalize('NFC');
  return unstacked(composed)
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

export function textCell(raw: string): Cell | undefined {
  if (raw.length > LONGEST_CELL) return { text: '…', fault: 'tooLong' };
  const text = raw && tidyText(raw);
  if (text === '') return undefined;
  return UNDECODED.test(text) ? { text, fault: 'brokenText' } : { text };
}

export function filledColumns({ cells }: Row): number[] {
  const columns: number[] = [];
  cells.forEach((cell, column) => {
    if (cell) columns.push(column);
  });
  return columns;
}

export function mostCommon<Value>(values: Value[]): { value: Value; count: number } | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].map(([value, count]) => ({ value, count })).sort((one, other) => other.count - one.count)[0];
}
