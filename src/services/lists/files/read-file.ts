import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import { findLayout } from '../../../game/lists/table/layout.ts';
import { type ListReading, TableReader } from '../../../game/lists/table/reader.ts';
import { Survey } from '../../../game/lists/table/survey.ts';
import type { Table } from '../../../game/lists/table/table.ts';
import type { Refusal } from '../../refusal.ts';
import { type FileFault, UnreadableFile } from './fault.ts';
import { paced } from './pace.ts';

/** A file is known by how it starts, since its name often misleads. */
const ZIP = '504b0304';
const REFUSED_STARTS: [string, FileFault][] = [
  // A workbook with a password starts this way too.
  ['d0cf11e0', 'oldWorkbook'],
  ['25504446', 'pdf'],
];

/** Any bytes give questions, or a refusal with its cause. `locale` is the teacher's. */
export async function readListFile(bytes: Buffer, locale: string): Promise<ListReading | Refusal> {
  try {
    const { sheet, ...table } = await readTable(bytes, locale);
    const { questions, leftOut, notes } = await readQuestions(table, locale);
    if (questions.length > 0) return { questions, leftOut, notes: sheet === undefined ? notes : { ...notes, sheet } };
    return leftOut.length > 0 ? { refused: 'noUsableRow', leftOut } : { refused: 'badListFile', fault: 'empty' };
  } catch (error) {
    if (error instanceof UnreadableFile) return { refused: 'badListFile', fault: error.fault, row: error.row };
    throw error;
  }
}

/** The parsers load on first use, which most bots never reach. */
async function readTable(bytes: Buffer, locale: string): Promise<Table & { sheet?: string }> {
  if (bytes.length > LIST_LIMITS.fileBytes) throw new UnreadableFile('tooLarge');
  const start = bytes.toString('hex', 0, 4);
  const [, fault] = REFUSED_STARTS.find(([known]) => known === start) ?? [];
  if (fault) throw new UnreadableFile(fault);
  if (start === ZIP) return (await import('./workbook/workbook.ts')).readWorkbook(bytes, locale);
  return (await import('./text.ts')).readText(bytes);
}

async function readQuestions(table: Table, locale: string): Promise<ListReading> {
  const layout = findLayout(table);
  if (typeof layout === 'string') throw new UnreadableFile(layout);
  const survey = new Survey(layout);
  for await (const row of paced(table.rows)) if (row.number > (layout.header?.number ?? 0)) survey.add(row);

  const reader = new TableReader(table, layout, survey.conclude(table, locale));
  for await (const row of paced(table.rows)) {
    reader.add(row);
    if (reader.reading.questions.length > LIST_LIMITS.questions) throw new UnreadableFile('tooManyQuestions');
  }
  return reader.reading;
}
