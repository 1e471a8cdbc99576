import Fraction from 'fraction.js';
import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import { asidesOf } from '../../../game/questions/asides.ts';
import { CHOICE_COUNT } from '../../../game/questions/choices.ts';
import { formatNumber } from '../../../game/questions/format.ts';
import { type AnyQuestion, isFromList, wantsNumber } from '../../../game/questions/from-list.ts';
import { difficultyOf } from '../../../game/questions/ladder.ts';
import { LETTERS, needLetters } from '../../../game/questions/list-choices.ts';
import type { Note, Step } from '../../../game/questions/methods/rule.ts';
import { LINE_WIDTH } from '../../../game/questions/methods/rule.ts';
import type { Unreadable } from '../../../game/questions/read-answer.ts';
import { MAX_ANSWER_LENGTH } from '../../../game/questions/read-answer.ts';
import type { Method, Question } from '../../../game/questions/types.ts';
import { hintOf, slipBehind, workingOf } from '../../../game/questions/working.ts';
import type { MessageKey, Translator } from '../../../locales/translator.ts';
import type { GameStep } from '../../../services/context.ts';
import type { Verdict } from '../../../services/questions/answers.ts';
import type { AnswerSource } from '../../../services/records.ts';
import { customId } from '../../core/custom-id.ts';
import { dotted, lines, plain, seconds } from '../../core/views/text.ts';
import type { Button, Field, Form } from '../../core/views/view.ts';

import { badgeNews } from '../badges/views.ts';

import { explanationLines, listAnswerText, listAskedText, listQuestionText, listRevealText } from './list-text.ts';

const STREAK_WORTH_NAMING = 3;

export function verdictText(t: Translator, correct: boolean): string {
  return t(correct ? 'verdict.right' : 'verdict.wrong');
}

/** Mathematics as the language writes it, in inline code. */
export function mathsText(t: Translator, maths: string): string {
  return `\`${localised(t, maths)}\``;
}

/** An answer, or what a player gave: `−40`, `0,6`, `1 1/2`, `15%`. */
export function valueText(t: Translator, question: AnyQuestion, value: string): string {
  if (isFromList(question)) return plain(value);
  const shown = localised(t, question.form === 'fraction' ? formatNumber(new Fraction(value)) : value);
  return question.form === 'percentage' ? `${shown}%` : shown;
}

/** With its `choices`, if they are too long for their buttons. */
export function questionText(t: Translator, question: AnyQuestion, choices?: readonly string[] | null): string {
  if (isFromList(question)) return listQuestionText(t, question, choices);
  const { text, form, rounded } = question;
  const wanted = form !== 'whole' && form !== 'number' && `*${t(`question.wants.${form}`)}*`;
  return lines(`## ${mathsText(t, text)}`, rounded && `*${t('question.round')}*`, wanted);
}

/** The question alone, on one short line. */
export function askedText(t: Translator, question: AnyQuestion): string {
  return isFromList(question) ? listAskedText(question) : mathsText(t, question.text);
}

export function questionKind(t: Translator, question: AnyQuestion): string {
  if (isFromList(question)) return plain(question.list);
  // A fact's rung only ranks it among the others: `8 × 6` is no master's question.
  return dotted(t(`topic.${question.topic}`), question.topic !== 'tables' && difficultyAt(t, question.level));
}

export function difficultyAt(t: Translator, level: number): string {
  return t(`difficulty.${difficultyOf(level)}`);
}

/** The question with its answer, on one line. */
export function solutionText(t: Translator, question: AnyQuestion): string {
  const answer = isFromList(question) ? listAnswerText(t, question) : `**${valueText(t, question, question.answer)}**`;
  return `${leadToAnswer(t, question)} ${answer}`;
}

/** The question, and the sign that its answer follows. */
export function leadToAnswer(t: Translator, question: AnyQuestion): string {
  if (isFromList(question)) return `${askedText(t, question)} →`;
  return `${askedText(t, question)} ${question.form === 'valueOfX' ? '→ x =' : question.rounded ? '≈' : '='}`;
}

/** The solution, and under it the method's name and its steps: on one line if they fit a phone, or else a line each. */
export function workedSolution(t: Translator, question: AnyQuestion): string {
  if (isFromList(question)) return lines(solutionText(t, question), ...explanationLines(question));
  const { method } = question;
  const steps = workingOf(method);
  const fitsOneLine = steps.every((step) => typeof step === 'string') && steps.join(' = ').length <= LINE_WIDTH;
  const working =
    method.id === 'written'
      ? writtenLines(question, method.steps)
      : [
          methodName(t, method),
          ...(fitsOneLine ? [runTogether(t, method, steps)] : steps.map((step) => stepLine(t, step))),
          ...asidesOf(method).map((aside) => t('working.aside', { line: mathsText(t, aside) })),
        ];
  return lines(solutionText(t, question), ...working.map((line) => `-# ${line}`));
}

/** The worked solution as a screen's headline. */
export function revealText(t: Translator, question: AnyQuestion): string {
  return isFromList(question) ? listRevealText(t, question) : `### ${workedSolution(t, question)}`;
}

/** For a crowded screen: the solution, and the method with its steps run together. */
export function briefSolution(t: Translator, question: Question): string {
  const { method } = question;
  const working =
    method.id === 'written'
      ? writtenLines(question, method.steps)
      : [methodName(t, method), runTogether(t, method, workingOf(method))];
  return lines(solutionText(t, question), working.length > 0 && `-# ${working.join(' ')}`);
}

/** The method and its first line. */
export function hintText(t: Translator, question: Question): string {
  const { id } = question.method;
  const step = hintOf(question);
  return lines(
    t('working.hint', { method: t(`method.${id}`), tip: t(`method.${id}.tip`) }),
    step !== undefined && stepLine(t, step),
  );
}

/** Names the mistake behind a wrong answer. Empty unless exactly one gives it. */
export function slipText(t: Translator, question: AnyQuestion, given: string | null): string {
  const slip = slipBehind(question, given);
  if (!slip) return '';
  const words = withMaths(t, `slip.${slip.id}`, slip.values, { given: valueText(t, question, slip.value) });
  return t('working.slip', { slip: words });
}

/** A button's action is its place, which says nothing of its value. */
export const CHOICE_ACTIONS = Array.from({ length: CHOICE_COUNT }, (_, place) => `choose${place}`);

export function choiceButtons(
  t: Translator,
  source: AnswerSource,
  { gameId, step }: GameStep,
  question: AnyQuestion,
  choices: readonly string[],
): Button[] {
  return choiceLabels(t, question, choices).map((label, place) => ({
    label,
    style: 'primary',
    id: customId(source, CHOICE_ACTIONS[place] as string, gameId, step),
  }));
}

/** Discord reads no markup in a label, so a list's text needs no escaping there. */
function choiceLabels(t: Translator, question: AnyQuestion, choices: readonly string[]): readonly string[] {
  if (!isFromList(question)) return choices.map((value) => valueText(t, question, value));
  return needLetters(choices) ? LETTERS.slice(0, choices.length) : choices;
}

function methodName(t: Translator, { id }: Method): string {
  return t('working.method', { method: t(`method.${id}`) });
}

/** A question of stored format 1 is shown as it was asked: bare lines, wherever they say more than the answer. */
function writtenLines({ rounded }: Question, steps: readonly string[]): string[] {
  return steps.length > 1 || rounded ? steps.map((step) => `= ${step}`) : [];
}

/** A lone step would only repeat the answer, so the method is put in words. */
function runTogether(t: Translator, { id }: Method, steps: readonly Step[]): string {
  if (steps.length === 1 && typeof steps[0] === 'string') return t(`method.${id}.tip`);
  const joined = steps.map((step, index) => {
    if (index === 0) return stepText(t, step);
    return `${typeof step === 'string' ? ' =' : ';'} ${stepText(t, step)}`;
  });
  return joined.join('');
}

function stepLine(t: Translator, step: Step): string {
  return `${typeof step === 'string' ? '= ' : ''}${stepText(t, step)}`;
}

function stepText(t: Translator, step: Step): string {
  if (typeof step === 'string') return mathsText(t, step);
  const line = mathsText(t, step.statement);
  return step.note ? withMaths(t, `note.${step.note.id}`, step.note.values, { line }) : line;
}

/** Which values a note or slip takes is known only to its method, so the gallery checks them, not the compiler. */
function withMaths(t: Translator, key: MessageKey, maths: Note['values'], texts: Record<string, string>): string {
  const values = Object.entries(maths ?? {}).map(([name, value]) => [name, localised(t, `${value}`)]);
  return (t as (key: MessageKey, values: object) => string)(key, { ...Object.fromEntries(values), ...texts });
}

export function localised(t: Translator, maths: string): string {
  return maths
    .replaceAll('-', '−')
    .replace(/(?<=\d)\.(?=\d)/g, () => t.number(0.5).charAt(1))
    .replace(/(\S+) of (\S+)/g, (_, share: string, amount: string) => t('maths.of', { share, amount }));
}

export function unreadableText(t: Translator, cause: Unreadable): string {
  return t(`unreadable.${cause}`, { max: MAX_ANSWER_LENGTH });
}

/** What a right answer brought: any new badges, and under them a line of figures. */
export function gains(t: Translator, { xp, healed, elapsedMs, badges, character }: Verdict): string {
  const figures = dotted(
    xp > 0 && t('amount.xpGained', { xp }),
    healed > 0 && t('verdict.healed', { healed, health: character.health }),
    character.streak >= STREAK_WORTH_NAMING && t('verdict.streak', character),
    seconds(t, elapsedMs),
  );
  return lines(badgeNews(t, badges), figures);
}

export function answerForm(
  t: Translator,
  source: AnswerSource,
  step: GameStep,
  { title, question, note }: { title: string; question: AnyQuestion; note?: string },
): Form {
  return {
    id: customId(source, 'submit', step.gameId, step.step),
    title,
    text: lines(questionText(t, question), note),
    fields: [{ label: t('form.label'), ...fieldFor(t, question) }],
  };
}

function fieldFor(t: Translator, question: AnyQuestion): Omit<Field, 'label'> {
  if (!isFromList(question)) return { placeholder: t(`form.${question.form}.placeholder`) };
  const placeholder = t(wantsNumber(question) ? 'form.number.placeholder' : 'form.text.placeholder');
  return { placeholder, maxLength: LIST_LIMITS.answerLength };
}
