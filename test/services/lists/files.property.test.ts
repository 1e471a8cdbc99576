import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { listDownload } from '../../../src/discord/features/lists/export.ts';
import { previewView } from '../../../src/discord/features/lists/views/preview.ts';
import { refusalView } from '../../../src/discord/refusals.ts';
import { DEFAULT_TRANSLATOR as t } from '../../../src/locales/languages.ts';
import { readListFile } from '../../../src/services/lists/files/read-file.ts';
import { listQuestionCodec } from '../../../src/store/lists/codec.ts';
import { workbook, zipOf } from '../../support/workbook.ts';
import { sample } from './reading.ts';

/** Set PROPERTY_RUNS to search further. */
const RUNS = { seed: 14, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) };
const LIST = { id: 'a', name: 'a', open: false, size: 1 };

const AWKWARD = [
  ...[
    '1,250',
    '1.250',
    '-1.250',
    '2,5',
    '0.75',
    '12,500%',
    '-40',
    '-0',
    '1/2',
    '1 1/2',
    '2-Jan',
    '#N/A',
    '1.23457E+11',
  ],
  ...['=1+1', '+', '-', '@', '＝', "'", '"', '|', '\\|', '\\', ',', ';', '\t', '\n', '\r\n', ' ', '(', ')', 'x'],
  ...['question', 'answer', 'typing', 'sep=;', '#html:true', 'e\u0301', '\u0301', '\u0344', '\u200b', '\u202e', '🐮'],
];
const piece = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...AWKWARD) },
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);
const text = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(''));
const locale = fc.constantFrom('en-GB', 'de', 'fr', 'pt-BR', 'ja');
const rowsOf = (...cells) => fc.array(fc.tuple(...cells), { minLength: 1, maxLength: 8 });
const orEmpty = fc.oneof(fc.constant(''), fc.constant(''), text);

/** A teacher's file, in each layout that gives questions of its own shape. */
const teachersFile = fc
  .tuple(
    fc.oneof(
      rowsOf(text, text, orEmpty, orEmpty).map((rows) => [['question', 'answer', 'wrong', 'explanation'], ...rows]),
      rowsOf(
        text,
        fc.oneof(
          text,
          fc.integer().map((whole) => whole / 1000),
        ),
        orEmpty,
      ).map((rows) => [['question', 'answer', 'answer 2'], ...rows]),
      rowsOf(text, text, text, orEmpty, fc.constantFrom('1', '2', '1,2'), fc.constantFrom('', 'typing')).map((rows) => [
        ['question', 'answer 1', 'answer 2', 'answer 3', 'correct', '', 'time limit'],
        ...rows.map((row) => [...row, '20']),
      ]),
    ),
    fc.constantFrom(',', ';', '\t', 'xlsx'),
  )
  .map(([rows, form]) =>
    form === 'xlsx' ? workbook([{ rows }]) : Buffer.from(stringify(rows, { delimiter: form, quoted: true })),
  );

test('a download imports to the same list, in any language, and holds no formula', async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(teachersFile, locale, locale, async (file, first, second) => {
      const { questions } = await readListFile(file, first);
      fc.pre(questions !== undefined);
      const { opening, lists } = (await listDownload({ list: LIST, questions, lost: 0 })).file;
      const csv = opening + lists[0].rows.flat().join('');

      expect(await readListFile(Buffer.from(csv), second)).toEqual({ questions, leftOut: [], notes: {} });
      expect(
        parse(csv, { bom: true })
          .flat()
          .filter((cell) => /^\s*[=+\-@＝]/.test(cell) && !/^-[\d.]+$/.test(cell)),
      ).toEqual([]);
      compared += questions.length;
    }),
    RUNS,
  );
  expect(compared).toBeGreaterThan(2 * RUNS.numRuns);
});

const edits = fc.array(
  fc.tuple(fc.nat(), fc.nat(8), fc.oneof(piece, fc.constantFrom('<', '>', '9999', '</c>', 'E9'))),
  { minLength: 1, maxLength: 4 },
);

function edited(bytes: Uint8Array, changes: [number, number, string][]) {
  return changes.reduce((file, [place, cut, added]) => {
    const at = place % (file.length + 1);
    return Buffer.concat([file.subarray(0, at), Buffer.from(added), file.subarray(at + cut)]);
  }, Buffer.from(bytes));
}

/** Editing a zip's bytes mostly breaks the zip, so this edits the XML inside. */
function editedInside(name: string, part: string, changes) {
  const parts = Object.entries(unzipSync(sample(name))).map(([path, bytes]) => [
    path,
    strFromU8(path.includes(part) ? edited(bytes, changes) : bytes),
  ]);
  return zipOf(Object.fromEntries(parts.filter(([path]) => !path.includes('theme'))));
}

const SAMPLES = ['plain.csv', 'anki.txt', 'blooket.csv', 'excel-german.csv', 'no-header-tabs.csv', 'excel.xlsx'];

test.each(
  Object.entries({
    'random bytes': fc
      .tuple(fc.constantFrom('', 'fffe', 'efbbbf', '504b0304'), fc.uint8Array({ maxLength: 200, size: 'max' }))
      .map(([start, bytes]) => Buffer.concat([Buffer.from(start, 'hex'), bytes])),
    'awkward text': fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => Buffer.from(pieces.join(''))),
    'edited samples': fc
      .tuple(fc.constantFrom(...SAMPLES), edits)
      .map(([name, changes]) => edited(sample(name), changes)),
    'edited workbooks': fc
      .tuple(fc.constantFrom('sheet1', 'styles', 'sharedStrings', 'workbook', 'rels'), edits)
      .map(([part, changes]) => editedInside('excel.xlsx', part, changes)),
  }),
)('%s give a preview of questions that can be stored, or a refusal', async (_what, files) => {
  await fc.assert(
    fc.asyncProperty(files, locale, async (file, language) => {
      const read = await readListFile(file, language);
      const view =
        'refused' in read
          ? refusalView(t, read)
          : previewView(t, { ...read, list: LIST, replaces: null, expiresAt: 0 });
      const { length } = view.parts.filter((part) => typeof part === 'string').join('');
      expect(length > 0 && length <= 4000).toBe(true);
      if ('refused' in read) return;
      expect(read.questions.length).toBeGreaterThan(0);
      expect(read.questions.map((one) => listQuestionCodec.decode(listQuestionCodec.encode(one)))).toEqual(
        read.questions,
      );
    }),
    RUNS,
  );
});
