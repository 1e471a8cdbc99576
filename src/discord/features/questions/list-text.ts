import { type QuestionFromList, wantsNumber } from '../../../game/questions/from-list.ts';
import { LETTERS, needLetters } from '../../../game/questions/list-choices.ts';
import type { Translator } from '../../../locales/translator.ts';
import { cutTo, fitting, lines, plain } from '../../core/views/text.ts';

/** Longer text in large type would fill a phone's screen. */
const LONGEST_HEADING = { large: 40, small: 120 };
const MOST_LINES = 12;
/** In characters of the message. One answer at its longest, all of it escaped, takes 202. */
const BUDGET = { question: 200, revealed: 520, answers: 210 };

/** A teacher's text as text, with its line breaks, since markup can begin on any line. */
function plainLines(text: string): string[] {
  const written = text.split(/[\n\r\u2028\u2029]/).flatMap((line) => line.trim() || []);
  const rest = written.splice(MOST_LINES - 1).join(' ');
  return [...written, rest].filter(Boolean).map(plain);
}

/** On one line, and cut short to take at most `budget` characters once it is escaped. */
export function plainWithin(text: string, budget: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  let shown = plain(line);
  for (let kept = Math.min(line.length, budget); shown.length > budget; ) {
    kept -= Math.ceil((shown.length - budget) / 2);
    shown = plain(`${cutTo(line, kept)}…`);
  }
  return shown;
}

export function listQuestionText(
  t: Translator,
  question: QuestionFromList,
  choices?: readonly string[] | null,
): string {
  const lettered = choices && needLetters(choices) ? choices : [];
  return lines(
    ...askedLines(question.text),
    wantsNumber(question) && `*${t('question.wants.number')}*`,
    ...lettered.map((choice, place) => `**${LETTERS[place]}** · ${plain(choice)}`),
  );
}

export function listAskedText({ text }: { text: string }): string {
  return plainWithin(text, BUDGET.question);
}

/** The first accepted answer, or each right choice. */
export function listAnswerText(t: Translator, { answers, wrong }: QuestionFromList): string {
  const right = answers.slice(0, wrong ? undefined : 1).map(({ text }) => `**${plain(text)}**`);
  const named = fitting(right, BUDGET.answers);
  return t('question.answers', { answers: named.join(' · '), unnamed: right.length - named.length });
}

export function listRevealText(t: Translator, question: QuestionFromList): string {
  const asked = plainWithin(question.text, BUDGET.revealed);
  return lines(asked, `### → ${listAnswerText(t, question)}`, ...explanationLines(question));
}

export function explanationLines({ explanation = '' }: QuestionFromList): string[] {
  return plainLines(explanation).map((line) => `-# ${line}`);
}

function askedLines(text: string): string[] {
  const written = plainLines(text);
  if (text.length > LONGEST_HEADING.small) return written;
  return written.map((line) => `${text.length > LONGEST_HEADING.large ? '###' : '##'} ${line}`);
}
