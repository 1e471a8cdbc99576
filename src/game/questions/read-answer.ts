import type Fraction from 'fraction.js';
import { type MarkUse, type NotRead, readNumber, type WrittenNumber } from './read-number.ts';
import { tidyAnswer } from './tidy-answer.ts';
import type { AnswerForm } from './types.ts';

export const MAX_ANSWER_LENGTH = 40;

/** A cause has one sentence, so each form that needs other advice has a cause of its own. */
export const UNREADABLE_CAUSES = [
  'ambiguous',
  'ambiguousDecimal',
  'notWhole',
  'wantsPercentage',
  'wantsX',
  'wantsDecimal',
  'wantsFraction',
  'lowestTerms',
  'expression',
  'severalNumbers',
  'notANumber',
  'notADecimal',
  'notAFraction',
  'tooLarge',
  'tooLong',
  'blank',
] as const;
export type Unreadable = (typeof UNREADABLE_CAUSES)[number];

export type Reading = { ok: true; value: Fraction } | { ok: false; cause: Unreadable };

interface Form {
  markUses: readonly MarkUse[];
  /** May stand beside the number, such as `x =`. */
  label?: RegExp;
  /** What a number with the label is divided by. */
  labelDivides?: number;
  /** Why a number is not in this form, if it is not. */
  objection: (written: WrittenNumber) => Unreadable | undefined;
  rewords?: Partial<Record<NotRead, Unreadable>>;
}

/** Turkish writes the sign first. */
const PERCENT_SIGN = /^[%٪]|[%٪]$/;
/** The second x is Cyrillic. */
const X_EQUALS = /^[xх] ?=|= ?[xх]$/i;

const FORMS: Record<AnswerForm, Form> = {
  whole: { markUses: ['group'], objection: unlessWhole('notWhole') },
  percentage: { markUses: ['group'], label: PERCENT_SIGN, objection: unlessWhole('wantsPercentage') },
  valueOfX: { markUses: ['group'], label: X_EQUALS, objection: unlessWhole('wantsX') },
  decimal: {
    markUses: ['decimal'],
    objection: ({ notation }) => (notation === 'digits' ? undefined : 'wantsDecimal'),
    rewords: { ambiguous: 'ambiguousDecimal', notANumber: 'notADecimal' },
  },
  fraction: {
    markUses: ['group'],
    objection: ({ notation, value, simplifies }) => {
      if (notation === 'digits' && value.d !== 1n) return 'wantsFraction';
      return simplifies ? 'lowestTerms' : undefined;
    },
    rewords: { ambiguous: 'wantsFraction', notANumber: 'notAFraction' },
  },
  number: {
    markUses: ['group', 'decimal'],
    label: PERCENT_SIGN,
    labelDivides: 100,
    objection: () => undefined,
    rewords: { ambiguous: 'ambiguousDecimal' },
  },
};

const SUPERSCRIPT = /[⁰¹²³⁴-⁾]/;
/** `¾`, or `³⁄₄` as some keyboards build it. */
const SMALL_FRACTION = /[¼-¾⅐-⅞↉]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+/g;
const OTHER_NUMERAL = /[\p{No}\p{Nl}]/u;

/** Reads one number in the wanted form, exactly. It knows nothing of the question but that form. */
export function readAnswer(form: AnswerForm, typed: string, locale: string): Reading {
  if ([...typed].length > MAX_ANSWER_LENGTH) return refuse('tooLong');
  const { markUses, label, labelDivides = 1, objection, rewords } = FORMS[form];
  const notRead = (cause: NotRead): Reading => refuse(rewords?.[cause] ?? cause);

  // Tidying would run these into the digits before them: 1½ into 11/2, and 4² into 42.
  const spaced = typed.replace(SMALL_FRACTION, (fraction) => ` ${fraction.normalize('NFKC')}`);
  if (SUPERSCRIPT.test(spaced)) return notRead('expression');
  if (OTHER_NUMERAL.test(spaced)) return notRead('notANumber');

  const text = tidyAnswer(spaced);
  const isLabelled = label?.test(text);
  const written = readNumber(isLabelled ? tidyAnswer(text.replace(label ?? '', '')) : text, locale, markUses);
  if (typeof written === 'string') return notRead(written);
  // A lone ½ is a number to everyone, where 1/2 may be a division left undone.
  const cause = objection(spaced !== typed && written.notation === 'fraction' ? asMixed(written) : written);
  return cause ? refuse(cause) : { ok: true, value: isLabelled ? written.value.div(labelDivides) : written.value };
}

function asMixed(written: WrittenNumber): WrittenNumber {
  return { ...written, notation: 'mixedNumber' };
}

function unlessWhole(cause: Unreadable): Form['objection'] {
  return ({ notation, value }) => {
    if (notation === 'fraction') return 'expression';
    return notation === 'digits' && value.d === 1n ? undefined : cause;
  };
}

function refuse(cause: Unreadable): Reading {
  return { ok: false, cause };
}
