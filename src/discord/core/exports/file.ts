import { mapSlices, type Slices } from '../../../services/slices.ts';
import { type Cell, csvLines, toCsv } from './csv.ts';

/**
 * A file of any size: `opening`, then each list's rows and its `closing`. With any run of its rows left out it is still
 * a whole file, so it can be split. Its rows can be read only once.
 */
export interface ExportFile {
  name: string;
  extension: string;
  opening: string;
  lists: { rows: Slices<string>; closing: string }[];
  /** Goes between two rows of a list. */
  separator: string;
}

export function csvFile<Row>(name: string, rows: Slices<Row>, columns: Record<string, (row: Row) => Cell>): ExportFile {
  const lineOf = (row: Row): string => csvLines([Object.values(columns).map((cellOf) => cellOf(row))]).toString();
  const lists = [{ rows: mapSlices(rows, (slice) => slice.map(lineOf)), closing: '' }];
  return { name, extension: 'csv', opening: toCsv(Object.keys(columns), []).toString(), lists, separator: '' };
}

/** One JSON object: `head`, then each list with an item a line. Every part of a split file repeats the head. */
export function jsonFile(name: string, head: object, lists: Record<string, Slices<object>>): ExportFile {
  const keys = Object.keys(lists);
  const before = (index: number): string => (index < keys.length ? `,\n  "${keys[index]}": [` : '\n}\n');
  return {
    name,
    extension: 'json',
    opening: JSON.stringify(head, withDates, 2).replace(/\n}$/, '') + before(0),
    lists: Object.values(lists).map((list, index) => ({
      rows: mapSlices(list, (items) => items.map((item) => `\n    ${JSON.stringify(item, withDates)}`)),
      closing: `\n  ]${before(index + 1)}`,
    })),
    separator: ',',
  };
}

export function yesOrNo(value: boolean): string {
  return value ? 'yes' : 'no';
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** Records hold their times as numbers, under names such as `createdAt`. */
function withDates(key: string, value: unknown): unknown {
  return typeof value === 'number' && (key.endsWith('At') || key === 'until') ? isoTime(value) : value;
}
