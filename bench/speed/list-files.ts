import { LIST_LIMITS } from '../../src/game/lists/limits.ts';
import { workbook, zipBomb } from '../../test/support/workbook.ts';

const { fileBytes, unzippedBytes, questions, questionLength, answerLength, explanationLength } = LIST_LIMITS;

export interface ListFile {
  name: string;
  /** How many questions it must give, or the fault that it must be refused for. */
  expected: number | string;
  make(): Buffer;
}

const rowsOf = <Row>(make: (index: number) => Row, count: number = questions): Row[] =>
  Array.from({ length: count }, (_, index) => make(index));
const words = (index: number, length: number): string => `${index} `.padEnd(length, 'Hälfte von zwölf, ');
const filled = (piece: string, bytes: number = fileBytes): Buffer =>
  Buffer.from(piece.repeat(Math.floor(bytes / piece.length)));

/** Files at the limits, then past them, then within them but built to be slow. */
export const LIST_FILES: ListFile[] = [
  {
    name: 'CSV, 5,000 questions in 2 MB',
    expected: questions,
    make: () =>
      Buffer.from(`Frage;Antwort\n${rowsOf((index) => `${words(index, 355)};${index},25|${index} 1/4`).join('\n')}`),
  },
  {
    name: 'Anki, 5,000 questions in 2 MB of HTML',
    expected: questions,
    make: () =>
      Buffer.from(
        `#separator:tab\n#html:true\n${rowsOf((index) => `${'<b>x</b>&lt;<br>'.repeat(25)}\t${index}`).join('\n')}`,
      ),
  },
  {
    name: 'workbook, 5,000 questions with every text at its longest',
    expected: questions,
    make() {
      const choices = (index: number): string[] => rowsOf((place) => words(4 * index + place, answerLength), 4);
      const rows = rowsOf((index) => [
        words(index, questionLength),
        ...choices(index),
        words(index, explanationLength),
      ]);
      return workbook([{ rows: [['question', 'answer', 'wrong 1', 'wrong 2', 'wrong 3', 'explanation'], ...rows] }]);
    },
  },
  {
    name: 'workbook, 5,000 questions in 20 MB of formatted cells',
    expected: questions,
    make() {
      const blank = '<c r="AB1234" s="0"/>';
      const blanks = blank.repeat((unzippedBytes / questions - 70) / blank.length);
      return workbook([
        { rows: rowsOf((index) => `<row><c><v>${index}</v></c><c><v>1</v></c>${blanks}</row>`).join('') },
      ]);
    },
  },
  { name: 'CSV, 500,000 questions', expected: 'tooManyQuestions', make: () => filled('a,1\n') },
  { name: 'workbook, 1.9 GB that claims to be 100 bytes', expected: 'unzipsTooLarge', make: () => zipBomb(1900) },
  {
    name: 'workbook, a cell at XFD1048576',
    expected: 'tooWide',
    make: () => workbook([{ rows: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }]),
  },
  { name: 'CSV, one row of 2 million cells', expected: 'tooWide', make: () => filled('a,') },
  { name: 'CSV, 2 million empty lines', expected: 'empty', make: () => filled('\n') },
  {
    name: 'CSV, ragged empty rows',
    expected: 'tooManyQuestions',
    make: () => Buffer.concat([Buffer.from('"a"\n'), filled(',\n', fileBytes - 4)]),
  },
  { name: 'CSV, one cell of 2 MB', expected: 'oneColumn', make: () => filled('a ') },
  {
    name: 'CSV, 20 numbers an answer',
    expected: questions,
    make: () =>
      Buffer.from(
        rowsOf((index) => `${index}\t${rowsOf((one) => `${one + 1},${100 + one}`, 20).join('|')}`).join('\n'),
      ),
  },
  {
    name: 'workbook, 5 million empty cells',
    expected: 'empty',
    make: () => workbook([{ rows: `<row>${'<c/>'.repeat(5e6)}</row>` }]),
  },
];
