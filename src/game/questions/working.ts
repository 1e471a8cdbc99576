import Fraction from 'fraction.js';
import { isWhole } from './expression.ts';
import type { QuestionFromList } from './from-list.ts';
import { chainSteps } from './methods/chains.ts';
import { METHODS } from './methods/index.ts';
import type { MethodRule, Slip, Step } from './methods/rule.ts';
import { chainSlips } from './slips/chains.ts';
import { spell } from './spelling.ts';
import type { AnswerForm, Method, Problem } from './types.ts';

/** A slip whose value is spelled as `Question.answer` is. */
export type KnownSlip = Omit<Slip, 'value'> & { value: string };

const MOST_DECIMALS = 8n;
const NUMBER = /(?:\d+ )?\d+\/\d+|\d+(?:\.\d+)?/g;

export function workingOf(method: Method): Step[] {
  if ('numbers' in method) return ruleOf(method).steps(method.numbers);
  if ('steps' in method) return method.steps;
  return chainSteps(method.id, method.expression);
}

/** The lines alone, without their words. */
export function stepsOf(method: Method): string[] {
  return workingOf(method).map((step) => (typeof step === 'string' ? step : step.statement));
}

/** The first line of the working, unless the answer stands in it, even by chance or without its sign. */
export function hintOf({ method, answer }: Problem): Step | undefined {
  const opening = 'numbers' in method ? ruleOf(method).hint?.(method.numbers) : undefined;
  const step = opening === undefined ? workingOf(method)[0] : { statement: opening };
  if (step === undefined) return undefined;
  const line = typeof step === 'string' ? step : step.statement;
  const size = new Fraction(answer).abs();
  const numbers = (line.match(NUMBER) ?? []).flatMap((number) => [number, ...number.split(/[ /]/)]);
  if (numbers.some((number) => size.equals(number))) return undefined;
  return typeof step === 'string' ? step : { statement: line };
}

/** The wrong answers that common mistakes give. They are worked out when wanted, so that stored questions stay small. */
export function slipsOf({ method, form, answer }: Problem): KnownSlip[] {
  return mistakesIn(method).flatMap((slip) => {
    const value = new Fraction(slip.value);
    return fitsForm(form, value) && !value.equals(answer) ? [{ ...slip, value: spell(form, value) }] : [];
  });
}

/** The mistake behind a wrong answer. Where two would give it, naming either would be a guess. */
export function slipBehind(question: Problem | QuestionFromList, given: string | null): KnownSlip | undefined {
  if (given === null || !('method' in question)) return undefined;
  const [slip, ...others] = slipsOf(question).filter(({ value }) => new Fraction(value).equals(given));
  return others.every(({ id }) => id === slip?.id) ? slip : undefined;
}

/** Whether a player could give this value as an answer of that form. */
export function fitsForm(form: AnswerForm, value: Fraction): boolean {
  if (form === 'decimal') return 10n ** MOST_DECIMALS % value.d === 0n;
  return isWhole(value) || form === 'fraction' || form === 'number';
}

function mistakesIn(method: Method): Slip[] {
  if ('numbers' in method) return ruleOf(method).slips(method.numbers);
  return 'expression' in method ? chainSlips(method.expression) : [];
}

function ruleOf({ id }: Extract<Method, { numbers: number[] }>): MethodRule<number[]> {
  return METHODS[id] as MethodRule<number[]>;
}
