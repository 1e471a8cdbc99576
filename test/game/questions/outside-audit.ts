import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';
import type { Fraction, MathJsInstance } from 'mathjs';
import { hintText } from '../../../src/discord/features/questions/views.ts';
import { asidesOf } from '../../../src/game/questions/asides.ts';
import type { Problem } from '../../../src/game/questions/types.ts';
import { stepsOf, workingOf } from '../../../src/game/questions/working.ts';
import { DEFAULT_TRANSLATOR } from '../../../src/locales/languages.ts';

/** Importing mathjs loads a thousand modules; its one-file bundle loads at once. */
function loadMathjs(): MathJsInstance {
  const bundle = readFileSync(createRequire(import.meta.url).resolve('mathjs/lib/browser/math.js'), 'utf8');
  const module = { exports: {} };
  runInThisContext(`(function (module, exports) {${bundle}\n})`)(module, module.exports);
  return (module.exports as { create: (config: object) => MathJsInstance }).create({ number: 'Fraction' });
}

const math = loadMathjs();
const values = new Map<string, Fraction>();

/** mathjs takes no roots of its exact fractions, so this takes those of the top and the bottom, less their float noise. */
function rootOf(sign: string, under: string): string {
  const { n, d } = evaluate(under);
  const root = (whole: number) => Number(sign === '√' ? math.sqrt(whole) : math.cbrt(whole)).toPrecision(12);
  return `(${root(Number(n))} / ${root(Number(d))})`;
}

/** The exact value of mathematics as a player sees it. Division by zero throws. */
export function evaluate(shown: string): Fraction {
  let value = values.get(shown);
  if (!value) {
    const source = shown
      .replace(/([√∛])([\d.]+|\([^()]*\))/g, (_, sign, under) => rootOf(sign, under))
      .replace(/(?:(\d+) )?(\d+\/\d+)/g, (_, whole, part) => (whole ? `(${whole} + ${part})` : `(${part})`))
      .replace(/([\d.]+|\([^()]*\))%/g, '($1 / 100)')
      .replace(/[⁰¹²³⁴-⁹]+/g, (exponent) => `^${exponent.normalize('NFKC')}`)
      .replace(/×| of /g, '*')
      .replaceAll('÷', '/')
      .replaceAll('−', '-');
    value = math.evaluate(source) as Fraction;
    values.set(shown, value);
  }
  return value;
}

/** Whether a line such as `3x = 15` or `20 2/3 ≈ 21` is true, with `unknown` for its `x` or `?`. */
function holds(line: string, unknown: string): boolean {
  const filled = line.replace(/(?<=[\d)])x/g, ' × x').replace(/[x?]/g, `(${unknown})`);
  const [first, ...rest] = filled.split(/ ([=≈<>]) /);
  let left = evaluate(first);
  for (let at = 0; at < rest.length; at += 2) {
    const [relation, right] = [rest[at], evaluate(rest[at + 1])];
    const compared = (relation === '≈' ? left.round() : left).compare(right);
    if (compared !== ({ '<': -1, '>': 1 }[relation] ?? 0)) return false;
    left = right;
  }
  return rest.length > 0;
}

/** Whether the answer stands among the numbers of a text, with or without its sign. */
function mentions(text: string, answer: string): boolean {
  const size = answer.replace('-', '');
  const numbers = text.match(/(?:\d+ )?\d+\/\d+|\d+(?:\.\d+)?/g) ?? [];
  return numbers.some((number) => (/^\d+$/.test(number) ? number === size : evaluate(number).equals(evaluate(size))));
}

/** What is wrong with a question of any topic, going by its displayed text as mathjs reads it. */
export function faultsIn({ text, answer, form = 'whole', rounded, working, asides = [], hint = '' }): string[] {
  const isEquation = text.includes('=');
  const exact = evaluate(isEquation ? answer : text);
  const lines = working.map((step) => step.statement ?? step);
  const last = working.at(-1);
  const ending = [lines.at(-1), ...Object.values(last?.note?.values ?? {})].join(', ');
  return failed({
    'a wrong answer': isEquation
      ? !holds(text, answer) || holds(text, `${answer} + 1`)
      : !(rounded ? exact.round() : exact).equals(evaluate(form === 'percentage' ? `${answer}%` : answer)),
    'a wrong rounding flag': rounded && exact.d === 1n,
    'a half to round': rounded && exact.d === 2n,
    'a step that changes the value': working.some((step) => !step.statement && !evaluate(step).equals(exact)),
    'an untrue line': [...working.flatMap((step) => step.statement ?? []), ...asides].some(
      (line) => !holds(line, answer),
    ),
    'a working that stops short of the answer': !mentions(ending, answer),
    'a hint that holds the answer': mentions(hint, answer),
    'too long for a phone': [text, ...lines, ...asides].some((line) => line.length > 34),
    'a number over six digits': [text, ...lines].some((line) => /\d{7}/.test(line)),
  });
}

const countOperations = (shown: string) => shown.match(/ [+−×÷] |[⁰¹²³⁴-⁹]+/g)?.length ?? 0;

/** The further rules for questions that are drawn from patterns of whole-number arithmetic. */
export function patternFaultsIn({ text, working, isChain }): string[] {
  const operations = countOperations(text);
  const steps = working.filter((step) => !step.statement).slice(-operations);
  const lines = [text, ...(isChain ? steps.slice(0, -1) : [])];
  const shows = (form: RegExp) => lines.some((line) => form.test(line));
  return failed({
    'not one to five operations': operations < 1 || operations > 5,
    'not one operation a step':
      isChain &&
      (steps.length !== operations || steps.some((step, index) => countOperations(step) !== operations - index - 1)),
    'stacked powers': shows(/[⁰¹²³⁴-⁹]\)[⁰¹²³⁴-⁹]|[⁰¹²³⁴-⁹]{2}/),
    'an unbracketed negative operand': shows(/(?:^|[^(])−\d|\(−\d+[^\d)]/),
    'a zero operand or exponent': shows(/(?<!\d)0|⁰/),
    'padding with one': shows(/[×÷] 1(?!\d)|(?<![\d/])1(?: ×|[²³⁴-⁹])|¹/),
    'a stray character': shows(/[^\d +−×÷()/²³⁴-⁹]/),
  });
}

function failed(checks: Record<string, boolean>): string[] {
  return Object.keys(checks).filter((fault) => checks[fault]);
}

/** What the audit needs of a question. */
export function shown(question: Problem) {
  const { method } = question;
  const hint = hintText(DEFAULT_TRANSLATOR, question);
  return { ...question, working: workingOf(method), asides: asidesOf(method), hint, isChain: 'expression' in method };
}

/** A question as a player sees it worked. */
export function worked({ text, answer, rounded, method }: Problem) {
  return { text, answer: Number(answer), rounded, steps: stepsOf(method) };
}
