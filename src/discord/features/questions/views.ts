import Fraction from 'fraction.js';
import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import { CHOICE_COUNT } from '../../../game/questions/choices.ts';
import { formatNumber } from '../../../game/questions/format.ts';
import { type AnyQuestion, isFromList, wantsNumber } from '../../../game/questions/from-list.ts';
import { difficultyOf } from '../../../game/questions/ladder.ts';
import { LETTERS, needLetters } from '../../../game/questions/list-choices.ts';
import type { Unreadable } from '../../../game/questions/read-answer.ts';
import { MAX_ANSWER_LENGTH } from '../../../game/questions/read-answer.ts';
import type { Question } from '../../../game/questions/types.ts';
import { hintOf, slipBehind } from '../../../game/questions/working.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { GameStep } from '../../../services/context.ts';
import type { Verdict } from '../../../services/questions/answers.ts';
import type { AnswerSource } from '../../../services/records.ts';
import { customId } from '../../core/custom-id.ts';
import { dotted, lines, plain, seconds } from '../../core/views/text.ts';
import type { Button, Field, Form } from '../../core/views/view.ts';
import { badgeNews } from '../badges/views.ts';
import { explanationLines, listAnswerText, listAskedText, listQuestionText, listRevealText } from './list-text.ts';
import { localised, mathsText } from './maths.ts';
import { briefWorking, stepLine, withMaths, workingLines } from './working.ts';

const STREAK_WORTH_NAMING = 3;

export function verdictText(t: Translator, correct: boolean): string {
  return t(correct ? 'verdict.right' : 'verdict.wrong');
}

/** An answer, or what a player gave: `−40`, `0,6`, `1 1/2`, `15%`. */
export function valueText(t: Translator, question: AnyQuestion, value: string): string {
  if (isFromList(question)) return plain(value);
  const shown = localised(t, question.form === 'fraction' ? formatNumber(new Fraction(value)) : value);
  return question.form === 'percentage' ? `${shown}${t.percentSign}` : shown;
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

/** The solution, and under it the method and its steps, or a list's explanation. */
export function workedSolution(t: Translator, question: AnyQuestion): string {
  if (isFromList(question)) return lines(solutionText(t, question), ...explanationLines(question));
  return lines(solutionText(t, question), ...workingLines(t, question).map((line) => `-# ${line}`));
}

/** The worked solution as a screen's headline. */
export function revealText(t: Translator, question: AnyQuestion): string {
  return isFromList(question) ? listRevealText(t, question) : `### ${workedSolution(t, question)}`;
}

/** For a crowded screen: the solution, and the method with its steps run together. */
export function briefSolution(t: Translator, question: Question): string {
  const working = briefWorking(t, question);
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

/** A wrong answer, with its slip where that is known. */
export function wrongAnswerText(t: Translator, question: AnyQuestion, given: string | null): string {
  if (given === null) return '';
  return slipText(t, question, given) || t('verdict.given', { given: valueText(t, question, given) });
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
