import type { ListQuestion } from '../types.ts';
import { looksLikeDate } from './escapes.ts';
import { columnsRead, type Layout } from './layout.ts';
import { isAmbiguous, type MarkSource } from './numbers.ts';
import { type Habits, markDeclaredIn, readQuestion, splitsAtCommas, typingColumn } from './question.ts';
import { filledColumns, mostCommon, type Row, type RowFault, type Table } from './table.ts';

export interface LeftOut {
  row: number;
  cause: RowFault;
  /** Its question, or else its first cell. */
  text: string;
}

/** A piece of a row that the teacher should look at. */
interface Excerpt {
  row: number;
  text: string;
}

const WORD_BEYOND_ASCII = /\S{0,15}\P{ASCII}\S{0,15}/u;

/** What was decided for the teacher, who should be told. */
export interface ReadingNotes {
  /** With no header, the row that became the first question. */
  firstRow?: number;
  /** The first answer such as `1,250`, and how many there are. */
  ambiguous?: { text: string; value: string; count: number; source: MarkSource };
  /** The first answer such as `01/02/26`, which may have been typed as a fraction. */
  dated?: Excerpt;
  /** Where the encoding was a guess, the first word that depends on it. */
  accented?: Excerpt;
  /** How many rows hold a number that its cell's format rounds. */
  rounded?: number;
  /** The first row whose answers were split at commas. */
  splitRow?: number;
  /** Their headings, or else their letters. */
  unreadColumns?: string[];
  /** The sheet that was read, if the workbook has others. */
  sheet?: string;
}

export interface ListReading {
  questions: ListQuestion[];
  leftOut: LeftOut[];
  notes: ReadingNotes;
}

/** Makes each row a question, or says why not. Only titles and rows with nothing to ask pass in silence. */
export class TableReader {
  readonly reading: ListReading = { questions: [], leftOut: [], notes: {} };
  readonly #table: Table;
  readonly #layout: Layout;
  readonly #habits: Habits & { source: MarkSource };
  readonly #read: number[];
  /** The columns that need no mention, or have had one. */
  readonly #known: Set<number | undefined>;
  readonly #usualWidth: number;

  constructor(table: Table, layout: Layout, habits: Habits & { source: MarkSource }) {
    this.#table = table;
    this.#layout = layout;
    this.#habits = habits;
    this.#read = columnsRead(layout);
    this.#known = new Set([...this.#read, ...layout.ignored, layout.type, layout.decimalMark]);
    this.#usualWidth = mostCommon(table.rows.map(({ cells }) => cells.length))?.value ?? 0;
  }

  add(row: Row): void {
    if (this.#passesInSilence(row)) return;
    const read = this.#faultIn(row) ?? readQuestion(row, this.#layout, this.#habits);
    if (typeof read === 'string') {
      const { text = '' } = row.cells[this.#layout.question] ?? row.cells.find(Boolean) ?? {};
      this.reading.leftOut.push({ row: row.number, cause: read, text });
    } else {
      this.reading.questions.push(read);
      this.#takeNotes(row, read);
      this.#noteDoubtfulText(row, read);
    }
  }

  #passesInSilence(row: Row): boolean {
    const { header, key } = this.#layout;
    if (header && row.number <= header.number) return row === header || filledColumns(row).length === 1;
    // A template's spare rows come numbered, and some with a time limit and a key.
    return row.cells.every(
      (cell, column) => !cell || (/^\d+\.?$/.test(cell.text) && (column === key || !this.#read.includes(column))),
    );
  }

  #faultIn(row: Row): RowFault | undefined {
    const { header } = this.#layout;
    const { cells } = row;
    if (header && row.number < header.number) return 'aboveHeader';
    if (header && this.#read.every((column) => cells[column]?.text === header.cells[column]?.text)) {
      return 'repeatedHeader';
    }
    const spoilt = cells.find(
      (cell, column) => cell?.fault === 'strayQuote' || (cell?.fault && this.#read.includes(column)),
    );
    return spoilt?.fault ?? (this.#hasExtraCells(row) ? 'extraCells' : undefined);
  }

  /** A separator inside a cell, without quotes around it, pushes the rest of the row along. */
  #hasExtraCells(row: Row): boolean {
    const { header } = this.#layout;
    const { cells } = row;
    if (this.#table.cards) return false;
    const strays = filledColumns(row).filter(
      (column) => !this.#read.includes(column) && column !== typingColumn(row, this.#layout),
    );
    if (!header) return strays.length > 0;
    if (!this.#table.separator) return false;
    if (strays.some((column) => column >= header.cells.length)) return true;
    const splitsNumber = cells.some(
      (cell, at) => /\d$/.test(cell?.text ?? '') && /^\d/.test(cells[at + 1]?.text ?? ''),
    );
    return splitsNumber && cells.length > Math.max(header.cells.length, this.#usualWidth);
  }

  #noteDoubtfulText({ number: row, cells }: Row, question: ListQuestion): void {
    const { notes } = this.reading;
    const answers = question.kind === 'typed' ? question.answers : question.choices;
    const date = answers.find(({ text }) => looksLikeDate(text));
    if (date) notes.dated ??= { row, text: date.text };
    if (!this.#table.guessedEncoding || notes.accented) return;
    const [word] = WORD_BEYOND_ASCII.exec(this.#read.map((column) => cells[column]?.text).join(' ')) ?? [];
    if (word) notes.accented = { row, text: word };
  }

  #takeNotes(row: Row, question: ListQuestion): void {
    const { notes } = this.reading;
    const layout = this.#layout;
    const { cells } = row;
    if (!layout.header && !this.#table.cards) notes.firstRow ??= row.number;
    if (this.#read.some((column) => cells[column]?.number === 'rounded')) notes.rounded = (notes.rounded ?? 0) + 1;
    if (layout.answers.some((column) => splitsAtCommas(cells[column]?.text ?? '', layout)))
      notes.splitRow ??= row.number;

    for (const column of filledColumns(row)) {
      if (this.#known.has(column) || column === typingColumn(row, layout)) continue;
      const heading = layout.header?.cells[column]?.text;
      if (!heading && cells[column]?.text.match(/^\d+\.?$/) && column < layout.question) continue;
      this.#known.add(column);
      notes.unreadColumns = [...(notes.unreadColumns ?? []), heading ?? columnLetters(column)];
    }

    if (question.kind === 'choice' || markDeclaredIn(row, layout)) return;
    const exact = cells.flatMap((cell) => (cell?.number ? cell.text.replace('.', ',') : []));
    for (const { text, value } of question.answers) {
      if (!value || !isAmbiguous(text) || exact.includes(text.replace('.', ','))) continue;
      notes.ambiguous ??= { text, value, count: 0, source: this.#habits.source };
      notes.ambiguous.count += 1;
    }
  }
}

function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
}
