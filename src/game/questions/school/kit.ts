import Fraction from 'fraction.js';
import { formatNumber } from '../format.ts';
import type { MethodRule, Note, Slip, Statement, Step } from '../methods/rule.ts';

export interface Posed {
  text: string;
  form: 'whole' | 'percentage' | 'valueOfX' | 'decimal' | 'fraction';
  value: Fraction | number;
}

/** A method whose numbers also make the question, so that the two cannot disagree. */
export interface SchoolMethod<Numbers extends number[] = never> extends MethodRule<Numbers> {
  pose(numbers: Numbers): Posed;
}

/** Up to here a product or quotient is a table fact, and needs no working. */
const LAST_TABLE = 12;

/** Through its digits, so that 0.35 is exactly 35/100. */
export function exact(value: number): Fraction {
  return new Fraction(String(value));
}

export function over(top: number, bottom: number): Fraction {
  return new Fraction(top, bottom);
}

/** As a whole or mixed number in lowest terms: `−7`, `2 1/3`. */
export function shown(value: Fraction | number): string {
  return formatNumber(new Fraction(value));
}

export function bracketed(value: number): string {
  return value < 0 ? `(${shown(value)})` : `${value}`;
}

export function plusOrMinus(sign: number): string {
  return sign < 0 ? '−' : '+';
}

/** `+ 4` or `− 4`. */
export function added(value: number): string {
  return `${plusOrMinus(value)} ${Math.abs(value)}`;
}

export function whole(text: string, value: number): Posed {
  return { text, form: 'whole', value };
}

export function gcd(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : gcd(other, one % other);
}

export function lcm(...values: number[]): number {
  return values.reduce((multiple, value) => (multiple * value) / gcd(multiple, value));
}

export function fact(statement: string, id?: Note['id'], values?: Note['values']): Statement {
  return id ? { statement, note: { id, values } } : { statement };
}

/** Drops the lines that these numbers do not need, and any that repeats the one before. */
export function working(...steps: (Step | false)[]): Step[] {
  return steps.filter((step) => step !== false).filter((step, index, kept) => step !== kept[index - 1]);
}

export function wrongSign(answer: number): Slip {
  return { id: 'wrongSign', value: -answer };
}

export function misplacedPoint(answer: Fraction): Slip[] {
  return [answer.mul(10), answer.div(10)].map((value) => ({ id: 'misplacedPoint', value }));
}

/** A product of whole numbers, split by place where it is no table fact. */
export function productLine(left: number, right: number): string {
  const [larger, smaller] = [Math.max(left, right), Math.min(left, right)];
  const [split, kept] = smaller > LAST_TABLE && smaller % 10 !== 0 ? [smaller, larger] : [larger, smaller];
  const rest = split % 10 ** (String(split).length - 1);
  const parts = split > LAST_TABLE && rest > 0 && kept > 1 ? `${(split - rest) * kept} + ${rest * kept} = ` : '';
  return `${left} × ${right} = ${parts}${left * right}`;
}

/** An exact division of whole numbers, in two chunks where it is no table fact. */
export function quotientLines(total: number, divisor: number): Statement[] {
  const quotient = total / divisor;
  const ones = quotient % 10;
  if (quotient <= LAST_TABLE || ones === 0) return [fact(`${total} ÷ ${divisor} = ${quotient}`)];
  return [
    fact(`${total} = ${total - ones * divisor} + ${ones * divisor}`, 'easyChunks', { divisor }),
    fact(`${total} ÷ ${divisor} = ${quotient - ones} + ${ones} = ${quotient}`),
  ];
}
