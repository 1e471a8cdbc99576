import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

/** What a spreadsheet would run as a formula. A number is never touched, so −40 stays a number. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** What a spreadsheet would turn into a date. */
const LONE_FRACTION = /^\s*(\d+ )?\d+\/\d+\s*$/;

/** The byte-order mark is how Excel knows that the file is UTF-8. */
export function toCsv(header: string[], rows: Cell[][]): Buffer {
  return Buffer.concat([Buffer.from('\ufeff'), csvLines([header, ...rows])]);
}

export function csvLines(rows: Cell[][]): Buffer {
  const cast = {
    string: (text: string): string => (FORMULA_START.test(text) || LONE_FRACTION.test(text) ? `'${text}` : text),
  };
  // Some spreadsheets split on semicolons and tabs too, and the library would leave a lone line feed unquoted.
  return Buffer.from(stringify(rows, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/, cast }));
}
