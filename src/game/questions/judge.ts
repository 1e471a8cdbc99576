import { type QuestionFromList, wantsNumber } from './from-list.ts';
import { readAnswer, type Unreadable } from './read-answer.ts';
import { spell } from './spelling.ts';
import { isSameText, tidyText } from './text-answer.ts';
import type { Question } from './types.ts';

/** A readable answer. `given` is what was meant, spelled as `Question.answer` is; for a list's question, what was typed. */
export interface Attempt {
  given: string;
  correct: boolean;
}

/** An answer that cannot be read in the wanted form is no attempt, and so costs no try. */
export type Judgement = ({ ok: true } & Attempt) | { ok: false; cause: Unreadable };

/** Every game marks answers here. Reading never depends on the right answer, and comparing is exact. */
export function judge(
  question: Pick<Question, 'form' | 'answer'> | QuestionFromList,
  typed: string,
  locale: string,
): Judgement {
  if ('answers' in question) return judgeByList(question, tidyText(typed), locale);
  const reading = readAnswer(question.form, typed, locale);
  if (!reading.ok) return reading;
  const given = spell(question.form, reading.value);
  return { ok: true, given, correct: given === question.answer };
}

function judgeByList(question: QuestionFromList, given: string, locale: string): Judgement {
  const { answers } = question;
  if (given === '') return { ok: false, cause: 'blank' };
  if (answers.some(({ text }) => isSameText(text, given))) return { ok: true, given, correct: true };
  const reading = readAnswer('number', given, locale);
  if (reading.ok)
    return { ok: true, given, correct: answers.some(({ value }) => value === reading.value.toFraction()) };
  // Even where words may be right, a number that reads two ways is not marked by a guess.
  return wantsNumber(question) || reading.cause === 'ambiguousDecimal' ? reading : { ok: true, given, correct: false };
}
