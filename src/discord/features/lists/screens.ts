import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import type { LeftOut } from '../../../game/lists/table/reader.ts';
import { ROW_FAULTS } from '../../../game/lists/table/table.ts';
import { FILE_FAULTS } from '../../../services/lists/files/fault.ts';
import type { Preview } from '../../../services/lists/importing.ts';
import type { ListRecord } from '../../../services/records.ts';
import { notice } from '../../core/views/view.ts';
import { GAME_ID, NOW, type Sample, type Screens, sampleExport, times } from '../../gallery/sample.ts';
import { writtenListQuestions } from '../questions/samples.ts';
import { downloadTitle, listDownload } from './export.ts';
import { importRefusalView } from './views/faults.ts';
import {
  confirmDeleteView,
  deletedView,
  listsView,
  pupilsListView,
  savedView,
  teachersListView,
} from './views/lists.ts';
import { nameTakenView, previewView } from './views/preview.ts';

function sampleList({ name, amount }: Sample, open = false): ListRecord {
  return {
    id: GAME_ID,
    name: name.slice(0, LIST_LIMITS.nameLength),
    open,
    size: Math.min(amount, LIST_LIMITS.questions),
  };
}

function samplePreview(sample: Sample, changes: Partial<Preview> = {}): Preview {
  const questions = writtenListQuestions(sample);
  return { list: sampleList(sample), replaces: null, questions, leftOut: [], notes: {}, expiresAt: NOW, ...changes };
}

function everyFault({ name, players }: Sample): LeftOut[] {
  const rowsEach = (index: number): number => (index % 2 === 0 ? 1 : Math.min(players, 12));
  return ROW_FAULTS.flatMap((cause, index) =>
    times(rowsEach(index), (row) => ({ row: 1000 + index * 20 + row, cause, text: name })),
  );
}

export const listScreens: Screens = {
  preview: (t, sample) => {
    const { name } = sample;
    const ambiguous = { text: '1,250', value: '1250', count: 3, source: 'commas' } as const;
    const decimal = { ...ambiguous, value: '5/4', count: 1 };
    const notes = {
      ambiguous,
      dated: { row: 4, text: '01/02/26' },
      accented: { row: 9, text: name.slice(0, 31) },
      firstRow: 1,
      rounded: 2,
      splitRow: 2,
      unreadColumns: [name, name],
      sheet: name.slice(0, 31),
    };
    const replaces = sampleList(sample);
    return [
      previewView(t, samplePreview(sample)),
      previewView(t, samplePreview(sample, { leftOut: [{ row: 5, cause: 'date', text: '1/4 + 1/4' }] })),
      previewView(t, samplePreview(sample, { notes: { ambiguous: { ...decimal, source: 'numbers' } }, replaces })),
      ...(['semicolons', 'language'] as const).map((source) =>
        previewView(t, samplePreview(sample, { notes: { ambiguous: { ...decimal, source } } })),
      ),
      previewView(t, samplePreview(sample, { notes, replaces, leftOut: everyFault(sample) })),
      nameTakenView(t, { list: replaces, replaces }),
      savedView(t, replaces),
      notice(t('list.discarded')),
    ];
  },

  refusal: (t, sample) => [
    ...FILE_FAULTS.map((fault) => importRefusalView(t, { refused: 'badListFile', fault, row: 7 })),
    importRefusalView(t, { refused: 'noUsableRow', leftOut: everyFault(sample) }),
    importRefusalView(t, {
      refused: 'noUsableRow',
      leftOut: [2, 3].map((row) => ({ row, cause: 'noAnswer', text: '' })),
    }),
    importRefusalView(t, { refused: 'tooManyLists' }),
  ],

  show: (t, sample) => {
    const lists = times(Math.min(sample.players, LIST_LIMITS.lists), (index) => sampleList(sample, index % 2 === 1));
    const contents = { list: sampleList(sample), questions: writtenListQuestions(sample) };
    return [
      ...[true, false].flatMap((teacher) => [listsView(t, lists, 0, teacher), listsView(t, [], 0, teacher)]),
      ...[0, 2].map((lost) => teachersListView(t, { ...contents, lost })),
      pupilsListView(t, sampleList(sample, true)),
    ];
  },

  download: async (t, sample) => {
    const download = await listDownload({ list: sampleList(sample), questions: writtenListQuestions(sample), lost: 0 });
    const titles = [download.bytes, LIST_LIMITS.unzippedBytes].map((bytes) => downloadTitle(t, { ...download, bytes }));
    return (await Promise.all(titles.map((title) => sampleExport(t, title, [download.file])))).flat();
  },

  delete: (t, sample) => [
    confirmDeleteView(t, sampleList(sample)),
    deletedView(t, sampleList(sample)),
    notice(t('list.kept')),
  ],
};
