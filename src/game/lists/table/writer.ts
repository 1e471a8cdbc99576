import type { ListQuestion } from '../types.ts';
import { guard, joinAnswers } from './escapes.ts';
import { isAmbiguous, numberIn } from './numbers.ts';

/** Null is an empty cell. */
type Column = (question: ListQuestion) => string | null | undefined;

// These names are the file's interface, in every language.
const COLUMNS: Record<string, Column> = {
  question: ({ text }) => text,
  answer: (question) =>
    joinAnswers(question.kind === 'typed' ? question.answers.map(({ text }) => text) : choicesOf(question, true)),
  'wrong 1': wrongChoice(0),
  'wrong 2': wrongChoice(1),
  'wrong 3': wrongChoice(2),
  explanation: ({ explanation }) => explanation,
  // With no wrong choice, it would come back as a typed question.
  type: (question) => (question.kind === 'choice' && choicesOf(question, false).length === 0 ? 'choice' : null),
  'decimal mark'(question) {
    const answer = question.kind === 'typed' && question.answers.find(({ text }) => isAmbiguous(text));
    if (!answer) return null;
    return numberIn(answer.text, 'point') === answer.value ? 'point' : 'comma';
  },
};

export const WRITTEN_HEADINGS = Object.keys(COLUMNS);

/** A question as a row under `WRITTEN_HEADINGS`, which reads back the same for a teacher of any language. */
export function writeQuestion(question: ListQuestion): (string | number | null)[] {
  return Object.values(COLUMNS).map((column) => {
    const text = column(question);
    if (!text) return null;
    // As a number, -40 needs no apostrophe to keep it from being run.
    return /^-[\d.]+$/.test(text) && String(Number(text)) === text ? Number(text) : guard(text);
  });
}

function wrongChoice(place: number): Column {
  return (question) => joinAnswers(choicesOf(question, false).slice(place, place + 1));
}

function choicesOf(question: ListQuestion, right: boolean): string[] {
  return question.kind === 'choice'
    ? question.choices.flatMap((choice) => (choice.right === right ? choice.text : []))
    : [];
}
