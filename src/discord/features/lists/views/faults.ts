import { LIST_LIMITS, MEGABYTE } from '../../../../game/lists/limits.ts';
import type { LeftOut } from '../../../../game/lists/table/reader.ts';
import { ROW_FAULTS } from '../../../../game/lists/table/table.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { FileFault } from '../../../../services/lists/files/fault.ts';
import type { Refusal } from '../../../../services/refusal.ts';
import { toCsv } from '../../../core/exports/csv.ts';
import { fitting, lines } from '../../../core/views/text.ts';
import { ACCENT, download, notice, type Part, type View } from '../../../core/views/view.ts';
import { plainWithin } from '../../questions/list-text.ts';

const ROWS_NAMED = 10;
const LEFT_OUT_BUDGET = 1100;
const LONGEST_EXCERPT = 40;

const LIMITS = {
  ...LIST_LIMITS,
  fileMegabytes: LIST_LIMITS.fileBytes / MEGABYTE,
  unzippedMegabytes: LIST_LIMITS.unzippedBytes / MEGABYTE,
  leastChoices: 2,
};

const ADVICE: Partial<Record<FileFault, ('layout' | 'saveAs')[]>> = {
  oldWorkbook: ['saveAs'],
  openDocument: ['saveAs'],
  pdf: ['layout', 'saveAs'],
  otherFormat: ['layout', 'saveAs'],
  damaged: ['saveAs'],
  unzipsTooLarge: ['saveAs'],
  unclosedQuote: ['saveAs'],
  empty: ['layout', 'saveAs'],
  oneColumn: ['layout', 'saveAs'],
  noHeader: ['layout'],
  noKeyColumn: ['layout'],
};

type ImportRefusal = Extract<Refusal, { refused: 'tooManyLists' | 'badListFile' | 'noUsableRow' }>;

export function importRefusalView(t: Translator, refusal: ImportRefusal): View {
  if (refusal.refused === 'tooManyLists') return notice(t('refusal.tooManyLists', LIMITS));
  const advised = (advice: ('layout' | 'saveAs')[] = []): string[] => advice.map((one) => t(`list.advice.${one}`));
  const parts =
    refusal.refused === 'noUsableRow'
      ? [t('list.noUsableRow'), ...leftOutParts(t, refusal.leftOut), ...advised(['layout', 'saveAs'])]
      : [t(`list.file.${refusal.fault}`, { ...LIMITS, row: refusal.row ?? 0 }), ...advised(ADVICE[refusal.fault])];
  return { accent: ACCENT.neutral, parts };
}

/** Each cause with its rows. Where they are too many to name, a file names them all. */
export function leftOutParts(t: Translator, leftOut: LeftOut[]): Part[] {
  if (leftOut.length === 0) return [];
  const groups = ROW_FAULTS.map((cause) => ({
    reason: t(`list.row.${cause}`, LIMITS),
    rows: leftOut.filter((one) => one.cause === cause),
  })).filter(({ rows }) => rows.length > 0);
  const named = fitting(
    groups.map(({ reason, rows }) => `${rowsLine(t, rows)}\n-# ${reason}`),
    LEFT_OUT_BUDGET,
  );
  const text = lines(`### ${t('list.leftOut', { count: leftOut.length })}`, ...named);
  if (named.length === groups.length && groups.every(({ rows }) => rows.length <= ROWS_NAMED)) return [text];

  const all = groups
    .flatMap(({ reason, rows }) => rows.map(({ row }): [number, string] => [row, reason.replaceAll('`', '')]))
    .sort(([one], [other]) => one - other);
  return [lines(text, `-# ${t('list.leftOut.inFile')}`), download(t, 'left-out.csv', toCsv(['row', 'cause'], all))];
}

function rowsLine(t: Translator, rows: LeftOut[]): string {
  const [only] = rows;
  if (rows.length === 1 && only?.text) {
    return t('list.leftOut.row', { row: only.row, text: plainWithin(only.text, LONGEST_EXCERPT) });
  }
  const numbers = t.list(
    rows.slice(0, ROWS_NAMED).map(({ row }) => t.number(row)),
    'unit',
  );
  if (rows.length <= ROWS_NAMED) return t('list.leftOut.rows', { count: rows.length, rows: numbers });
  return t('list.leftOut.manyRows', { rows: numbers, more: rows.length - ROWS_NAMED });
}
