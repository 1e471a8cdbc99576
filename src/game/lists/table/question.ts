import { isVisible } from '../../character/names.ts';
import { LIST_LIMITS } from '../limits.ts';
import type { ListQuestion } from '../types.ts';
import { splitAnswers, unguard } from './escapes.ts';
import { type KeyStyle, markedColumns } from './keys.ts';
import type { Layout } from './layout.ts';
import { type DecimalMark, numberIn } from './numbers.ts';
import type { Row, RowFault } from './table.ts';

/** How a file writes what one row alone may leave open. */
export interface Habits {
  mark: DecimalMark;
  keyStyle: KeyStyle | undefined;
}

interface Answers {
  right: string[];
  wrong: string[];
  kind: ListQuestion['kind'];
}

const TYPED = /^(?:typing|typed)\.?$/i;
const CHOICE = /^choice$/i;
/** Not one between digits or inside brackets, as in `£1,200` and `(3, 4)`. */
const COMMA_BETWEEN_ANSWERS = / ?(?:(?<!\d),|,(?!\d))(?![^([]{0,100}[)\]]) ?/;

export function markDeclaredIn({ cells }: Row, { decimalMark = -1 }: Layout): DecimalMark | undefined {
  const word = cells[decimalMark]?.text.toLowerCase();
  return word === 'point' || word === 'comma' ? word : undefined;
}

export function splitsAtCommas(text: string, layout: Layout): boolean {
  return !!layout.splitsAtCommas && COMMA_BETWEEN_ANSWERS.test(text) && numberIn(text, 'point') === undefined;
}

export function readQuestion(row: Row, layout: Layout, habits: Habits): ListQuestion | RowFault {
  const mark = markDeclaredIn(row, layout) ?? habits.mark;
  const textAt = (column = -1): string => {
    const { text = '', number } = row.cells[column] ?? {};
    return number && mark === 'comma' ? text.replace('.', ',') : unguard(text);
  };
  const text = textAt(layout.question);
  if (!isVisible(text)) return 'noQuestion';
  const oneLine = (column: number): string => textAt(column).replace(/\n+/g, ' ');
  const answers =
    layout.options.length > 0 ? markedAnswers(row, layout, habits, oneLine) : namedAnswers(row, layout, oneLine);
  if (typeof answers === 'string') return answers;

  const [right, wrong] = [[...new Set(answers.right)], [...new Set(answers.wrong)]];
  const offered = [...right, ...wrong];
  const explanation = textAt(layout.explanation);
  if (right.length === 0 || !offered.every(isVisible)) return 'noAnswer';
  if (
    text.length > LIST_LIMITS.questionLength ||
    explanation.length > LIST_LIMITS.explanationLength ||
    offered.some((answer) => answer.length > LIST_LIMITS.answerLength)
  ) {
    return 'tooLong';
  }

  const asked = explanation ? { text, explanation } : { text };
  if (answers.kind === 'typed') {
    if (right.length > LIST_LIMITS.acceptedAnswers) return 'tooManyAnswers';
    const accepted = right.map((answer) => {
      const value = numberIn(answer, mark);
      return value === undefined ? { text: answer } : { text: answer, value };
    });
    return { kind: 'typed', ...asked, answers: accepted };
  }
  if (offered.length < 2 || offered.length > LIST_LIMITS.choices) return 'choiceCount';
  if (wrong.some((answer) => right.includes(answer))) return 'rightAndWrong';
  return { kind: 'choice', ...asked, choices: offered.map((one) => ({ text: one, right: right.includes(one) })) };
}

/** Columns of right answers, and perhaps of wrong ones. */
function namedAnswers(row: Row, layout: Layout, textAt: (column: number) => string): Answers | RowFault {
  const [right, wrong] = [layout.answers, layout.wrong].map((columns) =>
    columns
      .map(textAt)
      .filter(Boolean)
      .flatMap((text) => (splitsAtCommas(text, layout) ? text.split(COMMA_BETWEEN_ANSWERS).filter(Boolean) : text))
      .map(splitAnswers),
  ) as [(string[] | null)[], (string[] | null)[]];
  if (right.includes(null) || wrong.includes(null)) return 'strayBar';
  const isChoice = wrong.length > 0 || CHOICE.test(row.cells[layout.type ?? -1]?.text ?? '');
  return { right: right.flat() as string[], wrong: wrong.flat() as string[], kind: isChoice ? 'choice' : 'typed' };
}

/** Columns of choices, and a key. */
function markedAnswers(
  row: Row,
  layout: Layout,
  { keyStyle }: Habits,
  textAt: (column: number) => string,
): Answers | RowFault {
  const offered = layout.options.map(({ column }) => column).filter((column) => row.cells[column]);
  if (typingColumn(row, layout) >= 0) return { right: offered.map(textAt), wrong: [], kind: 'typed' };
  if (offered.length === 0) {
    // Among choices, a question with only an answer is a typed one. A template's key is never an answer.
    return layout.keysArePlaces ? 'noAnswer' : namedAnswers(row, { ...layout, answers: [layout.key ?? -1] }, textAt);
  }
  const marked = markedColumns(row, layout, keyStyle);
  if (typeof marked === 'string') return marked;
  const wrong = offered.filter((column) => !marked.includes(column));
  return { right: marked.map(textAt), wrong: wrong.map(textAt), kind: 'choice' };
}

/** Where a row says that all its choices are accepted answers, or -1. Blooket's column for it has no heading. */
export function typingColumn({ cells }: Row, { question, options, key, explanation }: Layout): number {
  if (options.length === 0) return -1;
  const words = [question, key, explanation, ...options.map(({ column }) => column)];
  return cells.findIndex((cell, column) => cell && TYPED.test(cell.text) && !words.includes(column));
}
