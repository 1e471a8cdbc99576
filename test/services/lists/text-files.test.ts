import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';
import { notesOn, read, sample } from './reading.ts';

const SAMPLES = {
  'plain.csv': [
    '6 × 7 → 42=42',
    'Half of 1,000 → 500=500',
    '5 − 5 → 0=0',
    'A quarter as a decimal → 0.25=1/4 (1 ÷ 4)',
    'A six-sided shape → hexagon | a hexagon (Hexa means six)',
  ],
  'excel-german.csv': ['Die Hälfte von 5 → 2,5=5/2', 'Ein Viertel von 3 → 0,75=3/4', '1/2 + 1/4 → 3/4=3/4'],
  'no-header-tabs.csv': ['7 × 9 → 63=63', 'Sides of a pentagon → 5=5', 'caf\u00e9 in English → coffee'],
  'anki.txt': ['Is 3 < 4? → yes', '12 squared\nis what? → 144=144'],
  'blooket.csv': [
    'Which is 9 × 6? → [54] 56 45 63',
    'Which are prime? → [2] [17] 9 15',
    'Solve for x.\n\n5+x=12 → 7=7 | x=7',
    'row 6: unmarked',
  ],
  'gimkit.csv': ['20% of 45 → [9] 4.5 20', 'A right angle in degrees → [90] 45 180 360'],
  'kotoba.csv': ['七 → なな | しち (Seven)', '百 → ひゃく (Hundred)'],
  'kahoot.xlsx': ['What is 8 × 7? → [56] 54 64 48', 'Which are even? → [10] [0] 3', 'Is 1 a prime? → [FALSE] TRUE'],
  'excel.xlsx': ['0.1 + 0.2 → 0.3=3/10', '1/4 as a percentage → 25%=1/4', '3 − 3 → 0=0', 'row 5: date'],
};

test.each(Object.entries(SAMPLES))('the sample %s', async (name, expected) => {
  expect(await read(sample(name))).toEqual(expected);
});

describe.each(['plain.csv', 'blooket.csv', 'gimkit.csv', 'kotoba.csv'])('%s gives the same questions', (name) => {
  const rows: string[][] = parse(sample(name));
  const text = stringify(rows);
  const questionsIn = (lines: string[]) => lines.map((line) => line.replace(/^row \d+/, 'row'));

  test.each(
    Object.entries({
      'with semicolons': stringify(rows, { delimiter: ';' }),
      'with tabs': stringify(rows, { delimiter: '\t' }),
      'with a line that names its separator': `sep=~\r\n${stringify(rows, { delimiter: '~' })}`,
      'with every cell quoted, and spaces after the commas': stringify(rows, { quoted: true, delimiter: ', ' }),
      'with the line ends of an old Mac': text.replaceAll('\n', '\r'),
      'in UTF-16': iconv.encode(text, 'utf-16le', { addBOM: true }),
      'in big-endian UTF-16': iconv.encode(text, 'utf-16be', { addBOM: true }),
      'under a title and empty rows': `Week 3; set by the office\n\n,,,\n${text}\n\n`,
      'with its columns reversed': stringify(rows.map((row) => row.toReversed())),
      'from its third column on': stringify(rows.map((row) => ['', '', ...row])),
    }),
  )('%s', async (_how, file) => {
    expect(questionsIn(await read(file))).toEqual(questionsIn(SAMPLES[name]));
  });
});

test('Windows-1252 keeps its accents, dashes and euro sign', async () => {
  expect(await read(iconv.encode('Café – 5 €;œuf', 'windows-1252'))).toEqual(['Café – 5 € → œuf']);
});

test('a guessed encoding shows its first accent, however far down, since an old Mac’s é comes out as Ž', async () => {
  const file = 'question,answer\na,1\nb,2\nc,3\nd,un café noir\né,5';
  expect(await notesOn(iconv.encode(file, 'macintosh'))).toEqual({ accented: { row: 5, text: 'cafŽ' } });
  expect(await notesOn(iconv.encode(file, 'windows-1252'))).toEqual({ accented: { row: 5, text: 'café' } });
  expect(await notesOn(file)).toEqual({});
});

test.each(['01/02/26', '1/2/2026', '02.01.2026', '2026-01-02', '2 Jan 2026', '03:04:00 AM'])(
  'the answer %s is kept, and the teacher is told that it may have been a fraction',
  async (text) => {
    const file = `question,answer,wrong\n1/2/2026,1/2,\nb,3:04,\nc,1,${text}\nd,${text},`;
    expect((await read(file)).at(-1)).toBe(`d → ${text}`);
    expect(await notesOn(file)).toEqual({ dated: { row: 4, text } });
  },
);

test.each([
  ' QUESTION ;Correct  Answer;wrong_1;Explanation:',
  'Pregunta;Respuesta correcta;Respuesta incorrecta 1;Explicación',
  'Aufgabe;Lösung;Falsche Antwort 1;Erklärung',
  'Question;Bonne réponse;Mauvaise réponse 1;Explication',
  'Questão;Resposta;Errada 1;Explicação',
])('the header %s', async (header) => {
  expect(await read(`${header}\na;b;c;d`)).toEqual(['a → [b] c (d)']);
});

describe('1,250', () => {
  test.each([
    ['by the other answers', 'a\t1,250\nb\t2,5', 'en-GB', '5/4', 'numbers'],
    ['by their thousands marks', 'a;1,250\nb;1,000,000', 'de', '1250', 'numbers'],
    ['by the questions', '0.5 × 2500;1,250', 'de', '1250', 'numbers'],
    ['by semicolons', 'a;1,250', 'en-GB', '5/4', 'semicolons'],
    ['by commas, and not by a point’s coordinates', '"(3,4)","1,250"', 'de', '1250', 'commas'],
    ['by a German teacher', 'a\t1,250', 'de', '5/4', 'language'],
    ['by a British one, where the file writes both ways', 'a\t1,250\nb\t2,5\nc\t2.5', 'en-GB', '1250', 'language'],
  ])('is read %s, and the teacher is told', async (_how, file, locale, value, source) => {
    expect((await read(file, locale))[0]).toMatch(new RegExp(`→ 1,250=${value}$`));
    expect((await notesOn(file, locale)).ambiguous).toEqual({ text: '1,250', value, count: 1, source });
  });
});

test.each(
  Object.entries({
    '−3': '-3',
    '1 1/2': '3/2',
    '½': '1/2',
    '12,5 %': '1/8',
    '1 234,5': '2469/2',
    "1'000": '1000',
    '.5': '1/2',
    '1.44E+02': '144',
    '１２': '12',
    '0,125': '1/8',
    '5!': null,
    "5'": null,
    '(3,4)': null,
    '4²': null,
    '3.': null,
    '1/0': null,
    '1,2,3': null,
  }),
)('the answer %s has the value %s', async (text, value) => {
  expect(await read(`a\t${text}`)).toEqual([value ? `a → ${text}=${value}` : `a → ${text}`]);
});

const HEADER = 'question,answer,wrong 1,wrong 2,wrong 3\n';

test.each([
  [',4', 'noQuestion'],
  ['a,,5', 'noAnswer'],
  ['a,02-Jan', 'date'],
  ['a,01. Feb', 'date'],
  ['a,#DIV/0!', 'formula'],
  ['a,1.23457E+11', 'shortened'],
  ['a,caf\ufffd', 'brokenText'],
  ['a,|x|', 'strayBar'],
  ['a,P(A|B)', 'strayBar'],
  ['a,1,1', 'rightAndWrong'],
  ['a,1|2,3,4,5', 'choiceCount'],
  ['a,1,2,3,4,5', 'extraCells'],
  ['Half of 1,000,500,,,', 'extraCells'],
  ['"a,1\nb,2\nc "d",3', 'strayQuote'],
  [HEADER.trim(), 'repeatedHeader'],
  [`${'q'.repeat(501)},1`, 'tooLong'],
  [`a,${'x'.repeat(101)}`, 'tooLong'],
  [`a,${[...'abcdefghijklmnopqrstu'].join('|')}`, 'tooManyAnswers'],
])('row %# is left out, by its number and cause', async (row, cause) => {
  expect(await read(`${HEADER}\n"two\nlines",1,,,\n${row}\nz,2,,,`)).toEqual([
    'two\nlines → 1=1',
    'z → 2=2',
    `row 4: ${cause}`,
  ]);
});

test.each([
  ['a bar or a date that is meant', "a,\\|x\\|\nb,'2-Jan\nc,'tis", ['a → |x|', 'b → 2-Jan', "c → 'tis"]],
  [
    'quotes in a file that quotes nothing',
    '"Hi" in French\tsalut\n5" in cm\t12.7',
    ['"Hi" in French → salut', '5" in cm → 12.7=127/10'],
  ],
  ['an empty first cell between tabs', 'a\t1\n\t2\nb\t3', ['a → 1=1', 'b → 3=3', 'row 2: noQuestion']],
  ['a third cell with no header', 'a,1\nb,2,5\nc,3', ['a → 1=1', 'c → 3=3', 'row 2: extraCells']],
  ['a pair of opposites that looks like a header', 'up,down\nfront,back\nin,out', ['in → out', 'row 1: aboveHeader']],
  ['commas under Questions and Answers', 'Questions;Answers\na;Paris, France', ['a → Paris, France']],
  ['a number in a Kotoba deck', 'Question;Answers\na;2,5', ['a → 2,5=5/2']],
  [
    'commas that belong to an answer in a Kotoba deck',
    'Question;Answers\na;(3, 4), [3,4]\nb;£1,200\nc;7, seven,sept',
    ['a → (3, 4) | [3,4]', 'b → £1,200', 'c → 7=7 | seven | sept'],
  ],
  ['a question in two languages', 'Question (en),Question (fr),answer,answer 2\na,b,x,y', ['a → x | y']],
  [
    'choices that are only the wrong ones, where an answer of 2 is not the second of them',
    'question,answer,option 1,option 2,option 3\n1+1,2,3,4,5\n2+1,3,5,4,6\n3×4,12,11,13,14',
    ['row 2: markedMissing', 'row 3: markedMissing', 'row 4: markedMissing'],
  ],
  [
    'one mistyped mark among many places',
    `question,option 1,option 2,correct\n${'a,x,y,2\n'.repeat(5)}b,x,y,22`,
    [...Array(5).fill('a → [y] x'), 'row 7: markedMissing'],
  ],
  ['a second accepted answer', 'question,answer,answer 2\na,x,y', ['a → x | y']],
  ['further answers beside the correct one', 'question,correct answer,answer 2\na,x,y', ['a → [x] y']],
  ['Q and A', 'Q,A\na,x', ['a → x']],
  ['choices marked by letter', 'question,A,B,C,answer\na,3,2,1,"a, c"\nb,,,,7', ['a → [3] [1] 2', 'b → 7=7']],
  [
    'choices marked by their text',
    'question,option 1,option 2,answer\na,2,1,1\nb,7,8,8\nc,7,8,8\nd,5,6,2',
    ['a → [1] 2', 'b → [8] 7', 'c → [8] 7', 'row 5: markedMissing'],
  ],
  [
    'a mark that is both a place and a choice',
    'question,option 1,option 2,correct\na,2,1,1',
    ['row 2: markedAmbiguous'],
  ],
  ['the same in a template', 'question,answer 1,answer 2,time limit,correct\na,2,1,20,1', ['a → [2] 1']],
  [
    'Anki’s powers, pictures and columns',
    '#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\ng;d;4<sup>2</sup>;16\ng;d;<img src=a.png>;x\ng;d;{{c1::a}};x',
    ['4² → 16=16', 'row 6: media', 'row 7: media'],
  ],
  ['Anki with no HTML', '#separator:tab\n#html:false\n<b>\ta tag', ['<b> → a tag']],
])('%s', async (_what, file, expected) => {
  expect(await read(file)).toEqual(expected);
});

test('the teacher is told of a column that was not read, and of a first row taken for a question', async () => {
  expect(await notesOn('No.,question,answer,topic,\n1,a,b,c,d')).toEqual({ unreadColumns: ['topic', 'E'] });
  expect(await notesOn('\nCountry,Capital\nPeru,Lima')).toEqual({ firstRow: 2 });
});

const rowsOf = (count: number) => 'a,1\n'.repeat(count);

test.each([
  ['empty', ''],
  ['empty', 'question,answer\n,\n'],
  ['oneColumn', 'What is 2 + 2?\nName a prime\nWhat is 3, doubled?\nName a square'],
  ['oneColumn', 'Antwort\n2,5\n0,75'],
  ['noHeader', 'a,b,c\nd,e,f'],
  ['noHeader', 'answer,explanation\n1,b'],
  ['noKeyColumn', 'question,answer 1,answer 2\na,b,c'],
  ['sideBySide', 'question,answer,,question,answer\n1+1,2,,2+2,4'],
  ['sideBySide', 'Answer 1,Question 1,Answer 2,Question 2\n2,1+1,4,2+2'],
  ['unclosedQuote 3', 'a,1\n\n"b,2\nc,3'],
  ['pdf', '%PDF-1.7\na,b'],
  ['oldWorkbook', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['otherFormat', '{\\rtf1 a,b}'],
  ['otherFormat', iconv.encode('a,b', 'utf-16le')],
  ['tooWide', `${','.repeat(100)}a,b`],
  ['tooManyQuestions', rowsOf(5001)],
  ['tooLarge', Buffer.alloc(2 * 2 ** 20 + 1, 'a,1\n')],
])('refusal %#: %s', async (fault, file) => {
  expect(await read(file)).toEqual([fault]);
});

test('a list may be exactly at the limits', async () => {
  const lines = await read(`${'q'.repeat(500)},${'x'.repeat(100)}\n${rowsOf(4999)}`);
  expect(lines.filter((line) => line.includes('→'))).toHaveLength(5000);
});
