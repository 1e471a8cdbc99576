import { pipeline } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import { savedCell } from '../../../game/lists/table/escapes.ts';
import { findHeader, HEADER_WITHIN } from '../../../game/lists/table/layout.ts';
import { filledColumns, type Row, type Table } from '../../../game/lists/table/table.ts';
import { UnreadableFile } from './fault.ts';
import { chunksOf, paced } from './pace.ts';
import { Rows } from './rows.ts';

const CHUNK_BYTES = 512;
const SAMPLE_BYTES = 32 * 1024;
/** Where two fit a file equally, the first wins: commas turn up inside cells most, and tabs least. */
const SEPARATORS = ['\t', ';', ','];
/** Excel's own way to name the separator. It does not show the line as a row. */
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n)/i;
/** Rows of nothing but separators, which spreadsheets write for cells that were only formatted. */
const ONLY_SEPARATORS = /^[\t ,;]+$/gm;

interface Dialect {
  separator: string;
  /** How many rows of the file come before the text. */
  rowsBefore?: number;
  cellsOf?(fields: string[]): Row['cells'];
}

export async function readDelimited(text: string): Promise<Table> {
  const [line = '', named] = SEPARATOR_LINE.exec(text) ?? [];
  const body = text.slice(line.length);
  const separator = named ?? (await findSeparator(body));
  const rows = new Rows();
  await readRows(body, { separator }, rows);
  return { rows: rows.all, separator };
}

/** The one that shows a header, or else the one that splits the most rows. */
export async function findSeparator(text: string): Promise<string> {
  const sample = text.slice(0, SAMPLE_BYTES);
  let best = { separator: ',', score: 0 };
  for (const separator of [...SEPARATORS, '|'].filter((one) => sample.includes(one))) {
    const rows = new Rows();
    await readRows(sample, { separator }, rows, HEADER_WITHIN).catch((error: unknown) => {
      // The sample may end inside quotes, and a wrong separator may put them anywhere.
      if (!(error instanceof UnreadableFile)) throw error;
    });
    const header = findHeader(rows.all);
    const split = rows.all.filter((row) => filledColumns(row).length > 1).length / (rows.all.length || 1);
    // A bar also separates answers, so only a header can show it to be the separator.
    const score = header ? 1 + 1 / header.number : SEPARATORS.includes(separator) ? split : 0;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

export async function readRows(text: string, dialect: Dialect, rows: Rows, limit?: number): Promise<void> {
  const { separator, rowsBefore = 0, cellsOf = (fields) => fields.map(savedCell) } = dialect;
  const bytes = Buffer.from(text.includes('"') ? text : text.replace(ONLY_SEPARATORS, ''));
  let start = 0;
  const parser = parse({
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_empty_lines: true,
    on_record(fields: string[], { records, empty_lines, bytes: end }) {
      const number = rowsBefore + records + empty_lines;
      if (records > LIST_LIMITS.fileRows) throw new UnreadableFile('tooManyQuestions');
      if (fields.findLastIndex(Boolean) >= LIST_LIMITS.columns) throw new UnreadableFile('tooWide');
      const cells = cellsOf(fields.slice(0, LIST_LIMITS.columns));
      if (fields.some((field) => swallowsRows(field, separator, bytes.subarray(start, end)))) {
        cells[0] = { text: cells[0]?.text ?? '', fault: 'strayQuote' };
      }
      start = end;
      if (!limit || rows.all.length < limit) rows.add({ number, cells });
      return null;
    },
  });
  try {
    await pipeline(paced(chunksOf(bytes, CHUNK_BYTES)), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnreadableFile('unclosedQuote', rowsBefore + parser.info.records + parser.info.empty_lines + 1);
  }
}

/** A quote that opens a cell by mistake runs on to the next quote, rows later. The parser then leaves it in the text. */
function swallowsRows(field: string, separator: string, written: Buffer): boolean {
  if (!/[\r\n]/.test(field)) return false;
  if (field.startsWith('"')) return !written.includes('"""');
  // If that quote ends a cell, only the tabs in between give it away.
  return (
    separator === '\t' && field.slice(0, Math.max(field.lastIndexOf('\n'), field.lastIndexOf('\r'))).includes('\t')
  );
}
