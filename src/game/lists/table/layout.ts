import { type Heading, type Role, readHeading } from './headings.ts';
import { filledColumns, mostCommon, type Row, type Table } from './table.ts';

/** How far down a header may stand, in rows that are not empty. */
export const HEADER_WITHIN = 40;

export interface Option {
  column: number;
  /** What the marking column calls it, from 1. */
  index: number;
}

/** Which column holds what. */
export interface Layout {
  header?: Row;
  question: number;
  answers: number[];
  wrong: number[];
  /** Choices, of which the `key` column marks the right ones. */
  options: Option[];
  key?: number;
  /** A quiz site's template, whose keys are always places. */
  keysArePlaces?: boolean;
  explanation?: number;
  type?: number;
  decimalMark?: number;
  /** Commas separate accepted answers, as in a Kotoba deck. */
  splitsAtCommas?: boolean;
  ignored: number[];
}

type LayoutFault = 'empty' | 'oneColumn' | 'noHeader' | 'noKeyColumn' | 'sideBySide';

type Column = Heading & { column: number };

export function findHeader(rows: Row[]): Row | undefined {
  return rows.slice(0, HEADER_WITHIN).find((row) => {
    const roles = columnsOf(row).map(({ role }) => role);
    return roles.includes('question') && (roles.includes('answer') || roles.includes('option'));
  });
}

export function findLayout({ rows, cards, separator }: Table): Layout | LayoutFault {
  if (rows.length === 0) return 'empty';
  if (cards) return pairLayout(0, 1);
  const header = findHeader(rows);
  if (header) return headedLayout(header);

  // Without a header, only two columns say which is which.
  const filled = rows.map(filledColumns).filter((columns) => columns.length > 1);
  const usual = mostCommon(filled.map((columns) => columns.join()));
  if (!usual || filled.length < rows.length / 3) return 'oneColumn';
  const [question = 0, answer = 1, ...more] = usual.value.split(',').map(Number);
  const first = rows.findIndex((row) => filledColumns(row).length > 1);
  // The commas under a lone heading are part of its cells, as in `2,5`.
  if (separator === ',' && isHalfAHeader(rows[first - 1])) return 'oneColumn';
  return more.length > 0 || isHalfAHeader(rows[first]) ? 'noHeader' : pairLayout(question, answer);
}

/** The columns whose cells go into a question. */
export function columnsRead({ question, answers, wrong, options, key, explanation }: Layout): number[] {
  const columns = [question, ...answers, ...wrong, ...options.map(({ column }) => column), key, explanation];
  return columns.filter((column) => column !== undefined);
}

/** Such as `Question` alone, or `Answer, Explanation`: the column that it lacks is missing. */
function isHalfAHeader(row: Row | undefined): boolean {
  if (!row) return false;
  const roles = new Set(columnsOf(row).map(({ role }) => role));
  return roles.size === filledColumns(row).length && (roles.has('question') || roles.has('answer'));
}

function pairLayout(question: number, answer: number): Layout {
  return { question, answers: [answer], wrong: [], options: [], ignored: [] };
}

function headedLayout(header: Row): Layout | LayoutFault {
  const columns = columnsOf(header);
  const all = (role: Role): Column[] =>
    columns
      .filter((column) => column.role === role)
      .sort((one, other) => (one.index ?? 0) - (other.index ?? 0) || one.rank - other.rank);
  const at = ({ column }: Column): number => column;
  if (holdsTwoTables(columns)) return 'sideBySide';
  const [question] = all('question');
  const bare = all('answer').filter(({ index }) => index === undefined);
  const numbered = all('answer').filter(({ index }) => index !== undefined);
  const [answer] = bare;
  const shared = {
    header,
    question: question?.column ?? 0,
    explanation: all('explanation')[0]?.column,
    type: all('type')[0]?.column,
    decimalMark: all('decimalMark')[0]?.column,
    ignored: [...all('ignored'), ...all('timeLimit')].map(at),
  };
  const wrong = all('wrong').map(at);

  // `Answer, Answer 2` are both accepted, but `Answer 1, Answer 2, Correct` are choices.
  const areChoices = wrong.length === 0 && numbered.length > 1 && numbered[0]?.index === 1;
  const options = areChoices ? numbered : all('option');
  if (options.length > 1 && wrong.length === 0) {
    if (!answer) return 'noKeyColumn';
    return {
      ...shared,
      answers: [],
      wrong,
      options: options.map(({ column, index }, place) => ({ column, index: index ?? place + 1 })),
      key: answer.column,
      keysArePlaces: all('timeLimit').length > 0,
    };
  }
  const answers = all('answer').filter(({ word }) => word === (answer ?? numbered[0])?.word);
  // Beside `Correct answer`, an `Answer 2` is a wrong one.
  wrong.push(...numbered.filter((column) => !answers.includes(column)).map(at));
  // A lone `A` beside `Q` is the answer.
  if (answers.length === 0 && !(options.length === 1 && options[0]?.lettered)) return 'noKeyColumn';
  const splitsAtCommas = answer?.word === 'answers' && question?.word === 'question' && wrong.length === 0;
  return { ...shared, answers: (answers.length > 0 ? answers : options).map(at), wrong, options: [], splitsAtCommas };
}

/** Read as one, the second table's answers would be accepted for the first one's questions. */
function holdsTwoTables(columns: Column[]): boolean {
  const order = columns.flatMap(({ role }) => (role === 'question' || role === 'answer' ? role.charAt(0) : []));
  const words = columns.filter(({ role }) => role === 'question').map(({ word }) => word);
  return new Set(words).size < words.length && /qa+q+a|aq+a+q/.test(order.join(''));
}

function columnsOf({ cells }: Row): Column[] {
  return cells.flatMap((cell, column) => {
    const heading = cell && readHeading(cell.text);
    return heading ? { ...heading, column } : [];
  });
}
