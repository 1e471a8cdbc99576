import Fraction from 'fraction.js';
import { readAnswer } from '../../questions/read-answer.ts';

export type DecimalMark = 'point' | 'comma';

/** What settled a file's decimal mark. */
export type MarkSource = 'numbers' | 'semicolons' | 'commas' | 'language';

/** Stricter than for a pupil, whose stray marks are forgiven: a teacher's `5!`, `5'` or `(3,4)` is not a number. */
const NUMBER_SHAPE = /^[+\-−–]? ?[\p{N}.,][\p{N}.,'’ /⁄]*(?<=\p{N})(?: ?%)?$/u;
const DECIMAL_IN_A_SENTENCE = /(?<![\d.,([{])\d+[.,]\d+(?![\d)\]}]|[.,]\d)/g;
/** One mark before exactly three digits, as in `1,250`. */
const EITHER_WAY = /^[+\-−–]? ?(?![0０٠۰०])\p{Nd}{1,3}[.,]\p{Nd}{3}(?: ?%)?$/u;
/** As a spreadsheet writes it: `1.44E+02`. */
const EXPONENT = /^(-?\d(?:[.,]\d{1,14})?)E([+-]\d\d?)$/i;
const PLAIN_WHOLE = /^(?:0|-?[1-9]\d{0,14})$/;

const LOCALE_USING: Record<DecimalMark, string> = { point: 'en', comma: 'de' };

/** The exact value of an answer that is a number. The mark matters only to one that could be read either way. */
export function numberIn(text: string, mark: DecimalMark): string | undefined {
  if (PLAIN_WHOLE.test(text)) return text;
  const [, digits, exponent] = EXPONENT.exec(text) ?? [];
  if (digits) return new Fraction(10).pow(Number(exponent)).mul(digits.replace(',', '.')).toFraction();
  if (!NUMBER_SHAPE.test(text)) return undefined;
  const reading = readAnswer('number', text, LOCALE_USING[mark]);
  return reading.ok ? reading.value.toFraction() : undefined;
}

export function isAmbiguous(text: string): boolean {
  return EITHER_WAY.test(text);
}

/** The decimal mark that a number gives away: `2,5` and `1.000.000` both show a comma. */
export function markShownBy(text: string): DecimalMark | undefined {
  const last = text.charAt(Math.max(text.lastIndexOf('.'), text.lastIndexOf(',')));
  if (!last || isAmbiguous(text) || numberIn(text, 'point') === undefined) return undefined;
  const isDecimal = text.indexOf(last) === text.lastIndexOf(last);
  return isDecimal === (last === '.') ? 'point' : 'comma';
}

export function firstDecimalIn(sentence: string): string {
  return sentence.match(DECIMAL_IN_A_SENTENCE)?.[0] ?? '';
}

/** `shown` holds the marks that the answers show, then those that the questions do. The first that agrees with itself decides. */
export function settleMark(
  shown: ReadonlySet<DecimalMark>[],
  separator: string | undefined,
  locale: string,
): { mark: DecimalMark; source: MarkSource } {
  const [mark] = shown.find((marks) => marks.size === 1) ?? [];
  if (mark) return { mark, source: 'numbers' };
  // Spreadsheets write semicolons where the comma is taken.
  if (separator === ';') return { mark: 'comma', source: 'semicolons' };
  if (separator === ',') return { mark: 'point', source: 'commas' };
  return { mark: (0.5).toLocaleString(locale).includes(',') ? 'comma' : 'point', source: 'language' };
}
