import { LIST_LIMITS } from '../../../../game/lists/limits.ts';
import { type Cell, LONGEST_CELL, type Row, textCell } from '../../../../game/lists/table/table.ts';
import { UnreadableFile } from '../fault.ts';
import { Rows } from '../rows.ts';
import { smallText } from '../small-text.ts';
import { type NumberFormat, numberCell } from './number-formats.ts';
import { type Attributes, readXml } from './xml.ts';

/** What a workbook's sheets have in common. */
export interface Shared {
  /** Tidied once, however many cells show them. */
  strings: (Cell | undefined)[];
  formats: NumberFormat[];
  locale: string;
  /** A program that calculates nothing wrote it, and such programs store 0 as each formula's result. */
  uncalculated: boolean;
}

/** A workbook stores 0 and 1, and a spreadsheet shows them in its user's language. */
const BOOLEANS: Partial<Record<string, [string, string]>> = {
  de: ['FALSCH', 'WAHR'],
  es: ['FALSO', 'VERDADERO'],
  fr: ['FAUX', 'VRAI'],
  pt: ['FALSO', 'VERDADEIRO'],
};

/** Joins the runs of one string, leaving out the reading aids of Japanese. */
class RichText {
  #text = '';
  #raised: string | undefined;
  #inReadingAid = false;

  open(name: string, { val }: Attributes): void {
    if (name === 'rPh') this.#inReadingAid = true;
    else if (name === 'vertAlign') this.#raised = val;
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.#inReadingAid = false;
    else if (name === 'r') this.#raised = undefined;
    else if (name === 't' && !this.#inReadingAid && this.#text.length <= LONGEST_CELL) {
      const run = unescaped(text);
      if (this.#raised === 'superscript') this.#text += smallText(run, 'sup');
      else this.#text += this.#raised === 'subscript' ? smallText(run, 'sub') : run;
    }
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}

export async function readStrings(part: Uint8Array[] | undefined): Promise<Shared['strings']> {
  const strings: Shared['strings'] = [];
  const rich = new RichText();
  await readXml(part, {
    open: (name, attributes) => rich.open(name, attributes),
    close: (name, text) => (name === 'si' ? strings.push(textCell(rich.take())) : rich.close(name, text)),
  });
  return strings;
}

/** Only cells that hold something take memory, however far apart they stand. */
export async function readSheet(part: Uint8Array[], shared: Shared): Promise<Row[]> {
  const rows = new Rows();
  const inline = new RichText();
  let row: Row = { number: 0, cells: [] };
  let column = -1;
  let cell: Attributes = {};
  let stored: string | undefined;
  let hasFormula = false;

  const endCell = (): void => {
    const text = cell.t === 'inlineStr' ? inline.take() : stored;
    const hasResult = text === '' ? cell.t === 'str' : text !== undefined && !(shared.uncalculated && text === '0');
    const read =
      hasFormula && !hasResult ? ({ text: '', fault: 'formula' } as const) : text && cellOf(text, cell, shared);
    if (!read) return;
    if (column >= LIST_LIMITS.columns) throw new UnreadableFile('tooWide');
    if (row.cells[column]) throw new UnreadableFile('damaged');
    row.cells[column] = read;
  };
  await readXml(part, {
    open(name, attributes) {
      if (name === 'c') {
        [cell, stored, hasFormula] = [attributes, undefined, false];
        column = attributes.r ? columnOf(attributes.r) : column + 1;
      } else if (name === 'row') {
        row = { number: /^\d{1,7}$/.test(attributes.r ?? '') ? Number(attributes.r) : row.number + 1, cells: [] };
        column = -1;
      } else inline.open(name, attributes);
    },
    close(name, text) {
      if (name === 'c') endCell();
      else if (name === 'v') stored = text;
      else if (name === 'f') hasFormula = true;
      else if (name === 'row') rows.add(row);
      else inline.close(name, text);
    },
  });
  return rows.all;
}

function cellOf(stored: string, { t: type, s: style }: Attributes, shared: Shared): Cell | undefined {
  switch (type) {
    case 's':
      if (!(Number(stored) in shared.strings)) throw new UnreadableFile('damaged');
      return shared.strings[Number(stored)];
    case 'inlineStr':
      return textCell(stored);
    case 'str':
      return textCell(unescaped(stored));
    case 'b':
      return {
        text: (BOOLEANS[shared.locale.slice(0, 2)] ?? ['FALSE', 'TRUE'])[stored === '1' || stored === 'true' ? 1 : 0],
      };
    case 'd':
      return { text: '', fault: 'date' };
    case 'e':
      return { text: '', fault: 'formula' };
    default:
      return numberCell(stored, shared.formats[Number(style ?? 0)]);
  }
}

/** `B8` is in column 1. */
function columnOf(address: string): number {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  if (!letters) throw new UnreadableFile('damaged');
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A workbook writes a carriage return, for one, as `_x000D_`. */
function unescaped(text: string): string {
  if (text.length > LONGEST_CELL) return text;
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
