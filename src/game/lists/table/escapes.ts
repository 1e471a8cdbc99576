import { type Cell, type RowFault, textCell } from './table.ts';

const MONTH =
  '(?:janv?|ene|feb|fév|févr|fev|mar|mär|mrz|mars|apr|abr|avr|ma[iy]|jun|juin|jul|juil|aug|ago|août|sept?|set|o[ck]t|out|nov|d[eé][cz]|dic)\\.?';
/** What a spreadsheet writes to a CSV after taking `1/2` or `3/20` for a date. */
const MANGLED_DATE = new RegExp(`^(?:\\d\\d?[-/]${MONTH}|\\d\\d\\. ${MONTH}|${MONTH}-\\d\\d)$`, 'i');
/** What others write for `1/2` or `3:4`. A teacher may mean such an answer, so it is kept. */
const FULL_DATE = new RegExp(
  `^(?:\\d\\d?([-/.])\\d\\d?\\1(?:20)?\\d\\d|20\\d\\d([-/.])\\d\\d?\\2\\d\\d?|\\d\\d?[- ]${MONTH}[- ](?:20)?\\d\\d|\\d\\d?:\\d\\d:00(?: [AP]M)?)$`,
  'i',
);
/** Excel writes only the first six digits of a number that has twelve or more. */
const SHORTENED = /^-?\d[.,]\d{5}E\+1[1-9]$/;
const FORMULA_ERROR = /^#(?:N\/A|NV|[¡¿]?(?:DIV\/0|[A-ZÚ]{3,7})[!?]|#{3,})$/;
const FORMULA_OR_FRACTION = /^[=+\-@＝＋－＠]|^(\d+ )?\d+\/\d+$/;
const BETWEEN_ANSWERS = /(?<!\\)\|/;
/** Such as `P(A|B)`. */
const BAR_IN_BRACKETS = /\([^()|]*[^\s\\|()]\|[^()]*\)/;

/** A cell of a text file, which may show the marks of having been spoilt by a spreadsheet. */
export function savedCell(raw: string): Cell | undefined {
  const cell = textCell(raw);
  const fault = cell && spoiltBySpreadsheet(cell.text);
  return fault ? { ...cell, fault } : cell;
}

export function looksLikeDate(text: string): boolean {
  return FULL_DATE.test(text);
}

function spoiltBySpreadsheet(text: string): RowFault | undefined {
  if (MANGLED_DATE.test(text)) return 'date';
  if (SHORTENED.test(text)) return 'shortened';
  return FORMULA_ERROR.test(text) ? 'formula' : undefined;
}

/** An apostrophe goes before what a spreadsheet would run or change, or an import would not take at its word. */
export function guard(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** Takes off only what `guard` would have put on, so `'tis` keeps its apostrophe. */
export function unguard(text: string): string {
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text;
}

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return FORMULA_OR_FRACTION.test(bare) || bare === 'question' || spoiltBySpreadsheet(bare) !== undefined;
}

/** The spaces keep a backslash that ends one answer from escaping the bar after it. */
export function joinAnswers(answers: string[]): string {
  return answers.map((answer) => answer.replaceAll('|', '\\|')).join(' | ');
}

/** Null where a bar looks like mathematics, as in `|x|`, rather than the end of an answer. */
export function splitAnswers(text: string): string[] | null {
  if (!text.includes('|')) return [text];
  const answers = text.split(BETWEEN_ANSWERS).map((answer) => answer.trim().replaceAll('\\|', '|'));
  return answers.includes('') || BAR_IN_BRACKETS.test(text) ? null : answers;
}
