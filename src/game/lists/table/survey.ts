import { LIST_LIMITS } from '../limits.ts';
import { type KeyStyle, keyStandsApart, keyStyleShownBy } from './keys.ts';
import { columnsRead, type Layout } from './layout.ts';
import { type DecimalMark, firstDecimalIn, type MarkSource, markShownBy, settleMark } from './numbers.ts';
import type { Habits } from './question.ts';
import type { Row, Table } from './table.ts';

const MARK_BEFORE_A_DIGIT = /[.,]\p{Nd}/u;
/** Reading a number is the slow part, and this many show a habit. */
const NUMBERS_SURVEYED = LIST_LIMITS.questions;
/** A key that names no choice is a slip of the pen, until there is one for this many that name a place. */
const PLACES_TO_A_SLIP = 4;

/** Gathers a file's habits from its rows, before any is read as a question. */
export class Survey {
  readonly #layout: Layout;
  readonly #answerColumns: number[];
  readonly #marksInAnswers = new Set<DecimalMark>();
  readonly #marksInQuestions = new Set<DecimalMark>();
  readonly #keyStyles: Record<KeyStyle, number> = { place: 0, text: 0 };
  #keysApart = 0;
  #numbersSeen = 0;

  constructor(layout: Layout) {
    const { question, key, explanation } = layout;
    this.#layout = layout;
    this.#answerColumns = columnsRead(layout).filter((column) => ![question, key, explanation].includes(column));
  }

  add(row: Row): void {
    // A workbook's numbers are stored with a point in every language, so they show nothing.
    const typedAt = (column: number): string => (row.cells[column]?.number ? '' : (row.cells[column]?.text ?? ''));
    const answers = this.#answerColumns.flatMap((column) => typedAt(column).split('|', LIST_LIMITS.acceptedAnswers));
    for (const answer of answers) {
      if (!MARK_BEFORE_A_DIGIT.test(answer) || ++this.#numbersSeen > NUMBERS_SURVEYED) continue;
      const mark = markShownBy(answer.trim());
      if (mark) this.#marksInAnswers.add(mark);
    }
    const mark = markShownBy(firstDecimalIn(typedAt(this.#layout.question)));
    if (mark) this.#marksInQuestions.add(mark);
    const style = this.#layout.key === undefined ? undefined : keyStyleShownBy(row, this.#layout);
    if (style) this.#keyStyles[style] += 1;
    else if (keyStandsApart(row, this.#layout)) this.#keysApart += 1;
  }

  conclude({ separator }: Table, locale: string): Habits & { source: MarkSource } {
    return {
      ...settleMark([this.#marksInAnswers, this.#marksInQuestions], separator, locale),
      keyStyle: this.#layout.keysArePlaces ? 'place' : this.#keyStyle(),
    };
  }

  #keyStyle(): KeyStyle | undefined {
    const { place, text } = this.#keyStyles;
    // Where the choices are only the wrong ones, a right answer of 2 must not mark the second of them.
    if (this.#keysApart > 0 && this.#keysApart * PLACES_TO_A_SLIP >= place) return 'text';
    return place === text ? undefined : place > text ? 'place' : 'text';
  }
}
