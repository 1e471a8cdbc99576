import { LIST_LIMITS, MEGABYTE } from '../../../game/lists/limits.ts';
import { WRITTEN_HEADINGS, writeQuestion } from '../../../game/lists/table/writer.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { ListContents } from '../../../services/lists/browsing.ts';
import { paced } from '../../../services/lists/files/pace.ts';
import { type Cell, csvLines, toCsv } from '../../core/exports/csv.ts';
import type { ExportFile } from '../../core/exports/file.ts';
import { lines } from '../../core/views/text.ts';
import { listHeading, lostLine } from './views/lists.ts';

const ROWS_IN_A_SLICE = 250;

export interface ListDownload extends ListContents {
  file: ExportFile;
  bytes: number;
}

/** Only the columns that some question uses, so that the file looks like the teacher's own. */
export async function listDownload(contents: ListContents): Promise<ListDownload> {
  const rows: Cell[][] = [];
  for await (const question of paced(contents.questions)) rows.push(writeQuestion(question));
  const used = WRITTEN_HEADINGS.map((_, column) => rows.some((row) => row[column] !== null));
  const isUsed = (_: unknown, column: number): boolean => used[column] === true;

  const opening = toCsv(WRITTEN_HEADINGS.filter(isUsed), []);
  const slices: string[][] = [];
  let bytes = opening.length;
  for await (const [index, row] of paced(rows.entries())) {
    const line = csvLines([row.filter(isUsed)]);
    bytes += line.length;
    if (index % ROWS_IN_A_SLICE === 0) slices.push([]);
    slices.at(-1)?.push(line.toString());
  }
  const name = fileNameOf(contents.list.name);
  const file = {
    name,
    extension: 'csv',
    opening: opening.toString(),
    lists: [{ rows: slices, closing: '' }],
    separator: '',
  };
  return { ...contents, file, bytes };
}

export function downloadTitle(t: Translator, { list, lost, bytes }: ListDownload): string {
  const { fileBytes } = LIST_LIMITS;
  return lines(
    listHeading(t, list),
    lostLine(t, lost),
    bytes > fileBytes ? t('list.download.large', { megabytes: fileBytes / MEGABYTE }) : t('list.download.note'),
  );
}

/** A message can refer to its attachment only by a name of plain letters and digits. */
function fileNameOf(listName: string): string {
  const words = listName
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/gi);
  return words?.join('-').toLowerCase() ?? 'list';
}
