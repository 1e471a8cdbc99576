import { expect, test } from '@jest/globals';
import { unzipSync, Zip, ZipDeflate } from 'fflate';
import { type SheetCell, workbook, zipBomb, zipOf } from '../../support/workbook.ts';
import { notesOn, read, sample } from './reading.ts';

const HEADER = ['question', 'answer'];
const withAnswer = (answer: SheetCell) => workbook([{ rows: [HEADER, ['a', answer]] }]);

test.each([
  [1.25, 'a → 1.25=5/4'],
  [-0.0000001, 'a → -0.0000001=-1/10000000'],
  [123456789012345, 'a → 123456789012345=123456789012345'],
  [1 / 3, 'a → 1/3=1/3'],
  [{ value: 0.07, format: '0%' }, 'a → 7%=7/100'],
  [{ value: 2.5, format: '"days" #,##0.00 [$€-407];[Red]-0.00' }, 'a → 2.50=5/2'],
  [{ value: 1.75, format: '# ?/?' }, 'a → 1 3/4=7/4'],
  [{ value: 0.128, format: '[h]:mm' }, 'row 2: date'],
  [{ value: 46024, format: 'dd/mm/yyyy' }, 'row 2: date'],
  [{ type: 'e', xml: '<f>1/0</f><v>#DIV/0!</v>' }, 'row 2: formula'],
  [{ xml: '<f>1+1</f><v/>' }, 'row 2: formula'],
  [{ type: 'str', xml: '<f>B1</f><v>x &amp; y_x000D_z</v>' }, 'a → x & y z'],
  [
    { type: 'inlineStr', xml: '<is><r><t>4</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></is>' },
    'a → 4²',
  ],
  [{ type: 'inlineStr', xml: '<is><t>七</t><rPh><t>なな</t></rPh></is>' }, 'a → 七'],
  ['2-Jan', 'a → 2-Jan'],
])('the cell %j is read as %s', async (cell, expected) => {
  expect(await read(withAnswer(cell))).toEqual([expected]);
});

test('a number cell is never in doubt, and is written as the teacher writes numbers', async () => {
  expect(await read(withAnswer(1.125), 'de')).toEqual(['a → 1,125=9/8']);
  expect(await read(withAnswer(1.125))).toEqual(['a → 1.125=9/8']);
  expect(await notesOn(withAnswer(1.125), 'de')).toEqual({});
  expect(await read(sample('kahoot.xlsx'), 'de')).toContain('Is 1 a prime? → [FALSCH] WAHR');
});

test('a number that its cell rounds is read as shown, and the teacher is told', async () => {
  const file = withAnswer({ value: 10 / 3, format: '0.00' });
  expect(await read(file)).toEqual(['a → 3.33=333/100']);
  expect(await notesOn(file)).toEqual({ rounded: 1 });
});

test('a formula’s 0 is its result, unless the workbook says that it was never calculated', async () => {
  const sheets = [{ rows: [HEADER, ['a', { xml: '<f>3-3</f><v>0</v>' }], ['b', 0]] }];
  const contents = '<workbook><sheet name="A" r:id="s0"/><calcPr fullCalcOnLoad="1"/></workbook>';
  expect(await read(workbook(sheets))).toEqual(['a → 0=0', 'b → 0=0']);
  expect(await read(workbook(sheets, { 'xl/workbook.xml': contents }))).toEqual(['b → 0=0', 'row 2: formula']);
});

test('choices 2 and 3, which a German spreadsheet stores as 2.3, are both right', async () => {
  const rows = [
    ['Question', 'Answer 1', 'Answer 2', 'Answer 3', 'Correct answer(s)'],
    ['a', 'x', 'y', 'z', 2.3],
  ];
  expect(await read(workbook([{ rows }]), 'de')).toEqual(['a → [y] [z] x']);
});

test('the sheet with a header is read, never a hidden one, and the teacher is told which', async () => {
  const file = workbook([
    { hidden: true, rows: [HEADER, ['hidden', 1]] },
    { rows: [['Set by', 'the office']] },
    { name: 'Week 2', rows: [HEADER, ['a', 2]] },
  ]);
  expect(await read(file)).toEqual(['a → 2=2']);
  expect(await notesOn(file)).toEqual({ sheet: 'Week 2' });
});

test('cells without addresses, under a namespace prefix, and a million rows apart', async () => {
  const pair = '<x:c><x:v>7</x:v></x:c><x:c><x:v>49</x:v></x:c>';
  const rows = `<x:row>${pair}</x:row><row r="1048576"><c r="A1048576"><v>8</v></c><c r="XFD1048576" s="0"/></row>`;
  expect(await read(workbook([{ rows }]))).toEqual(['7 → 49=49', 'row 1048576: noAnswer']);
});

test('a workbook that was zipped as a stream, with each part’s size after it, reads the same', async () => {
  const pieces: Uint8Array[] = [];
  const archive = new Zip((_error, piece) => pieces.push(piece));
  for (const [path, bytes] of Object.entries(unzipSync(sample('kahoot.xlsx')))) {
    const part = new ZipDeflate(path);
    archive.add(part);
    part.push(bytes, true);
  }
  archive.end();
  expect(await read(Buffer.concat(pieces))).toEqual(await read(sample('kahoot.xlsx')));
});

const oneText = { 'xl/sharedStrings.xml': `<sst><si><t>${'x'.repeat(9000)}</t></si></sst>` };

test.each([
  ['unzipsTooLarge', 'a gigabyte that claims to be 100 bytes', () => zipBomb(1024)],
  [
    'unzipsTooLarge',
    'one long text in thousands of cells',
    () => workbook([{ rows: '<row><c t="s"><v>0</v></c></row>'.repeat(3000) }], oneText),
  ],
  [
    'tooWide',
    'a cell in the last column',
    () => workbook([{ rows: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }]),
  ],
  ['damaged', 'endless nesting', () => workbook([{ rows: '<a>'.repeat(100_000) }])],
  ['damaged', 'a tag that never ends', () => workbook([{ rows: `<row r="${'&amp;'.repeat(110_000)}"/>` }])],
  ['damaged', 'a text that is not there', () => withAnswer({ type: 's', xml: '<v>5</v>' })],
  ['damaged', 'half a file', () => sample('kahoot.xlsx').subarray(0, 2500)],
  [
    'openDocument',
    'an .ods file',
    () => zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': '<a/>' }),
  ],
  ['otherFormat', 'a Word file', () => zipOf({ 'word/document.xml': '<a/>' })],
  ['empty', 'an empty sheet', () => workbook([{ rows: [] }])],
])('%s: %s', async (fault, _what, make) => {
  expect(await read(make())).toEqual([fault]);
});
