import type { AcceptedAnswer, ListQuestion } from '../lists/types.ts';
import type { Question } from './types.ts';

/** A teacher's question as a game holds it: a whole copy, which outlives its list. */
export interface QuestionFromList {
  topic: 'list';
  /** The list's name. */
  list: string;
  text: string;
  explanation?: string;
  /** The accepted answers, or the right choices. */
  answers: AcceptedAnswer[];
  /** The wrong choices. Null where the answer is typed. */
  wrong: string[] | null;
}

export type AnyQuestion = Question | QuestionFromList;

export function fromList(list: string, question: ListQuestion): QuestionFromList {
  const { text, explanation } = question;
  const asked = { topic: 'list', list, text, ...(explanation && { explanation }) } as const;
  if (question.kind === 'typed') return { ...asked, answers: question.answers, wrong: null };
  return {
    ...asked,
    answers: question.choices.flatMap(({ text, right }) => (right ? { text } : [])),
    wrong: question.choices.flatMap(({ text, right }) => (right ? [] : text)),
  };
}

export function isFromList<Asked extends { topic: string }>(
  question: Asked,
): question is Extract<Asked, { topic: 'list' }> {
  return question.topic === 'list';
}

/** As a file holds it, with `|` between a list's several answers. */
export function rightAnswerOf(question: AnyQuestion): string {
  return isFromList(question) ? question.answers.map(({ text }) => text).join('|') : question.answer;
}

/** Whether only a number can be right. Players are told, and anything else costs them no try. */
export function wantsNumber({ answers }: QuestionFromList): boolean {
  return answers.every(({ value }) => value !== undefined);
}
