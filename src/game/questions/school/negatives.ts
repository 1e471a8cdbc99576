import type { Slip, Step } from '../methods/rule.ts';
import { added, bracketed, fact, plusOrMinus, type SchoolMethod, shown, whole, working, wrongSign } from './kit.ts';

/** A start, and a move that is added, or taken away if it is negative. */
type MoveMethod = SchoolMethod<[number, number]>;

function moveText(start: number, move: number): string {
  return `${bracketed(start)} ${added(move)}`;
}

function times(factors: number[]): string {
  return factors.map(bracketed).join(' × ');
}

function productOf(factors: number[]): number {
  return factors.reduce((product, factor) => product * factor, 1);
}

/** Rewrites a move as a sum or difference of sizes, with the sign outside. */
function moveSteps(start: number, move: number): Step[] {
  const [larger, smaller] = [Math.max(Math.abs(start), Math.abs(move)), Math.min(Math.abs(start), Math.abs(move))];
  const sizes = `${larger} ${plusOrMinus(start * move)} ${smaller}`;
  if (start + move < 0) return [`−(${sizes})`, shown(start + move)];
  return working(start < 0 && sizes, shown(start + move));
}

/** `left + right` or `left − right`, where either may be negative. */
function signedSumSteps(left: number, sign: number, right: number): Step[] {
  return working(right < 0 && moveText(left, sign * right), ...moveSteps(left, sign * right));
}

const poseMove: MoveMethod['pose'] = ([start, move]) => whole(moveText(start, move), start + move);

function moveSlips([start, move]: [number, number]): Slip[] {
  return [wrongSign(start + move), { id: 'movedWrongWay', value: start - move }];
}

const stopAtZero: MoveMethod = {
  pose: poseMove,
  steps: ([start, move]) => [
    fact(`${moveText(start, -start)} = 0`, 'stillToGo', { left: Math.abs(start + move) }),
    fact(`0 ${added(start + move)} = ${shown(start + move)}`),
  ],
  slips: moveSlips,
};

const furtherBelowZero: MoveMethod = {
  pose: poseMove,
  steps: ([start, move]) => [
    fact(`${-start} + ${-move} = ${-start - move}`, 'belowZero'),
    fact(`${moveText(start, move)} = ${shown(start + move)}`),
  ],
  hint: ([start, move]) => `${moveText(start, move)} = ${moveSteps(start, move)[0]}`,
  slips: moveSlips,
};

const biggerSideWins: MoveMethod = {
  ...furtherBelowZero,
  steps: ([start, move]) => {
    const [up, down] = [Math.max(start, move), -Math.min(start, move)];
    return [
      fact(`${Math.max(up, down)} − ${Math.min(up, down)} = ${Math.abs(up - down)}`, 'theDifference'),
      fact(`${moveText(start, move)} = ${shown(up - down)}`, up > down ? 'upWins' : 'downWins', { up, down }),
    ];
  },
};

/** A number, 1 for + or −1 for −, and a negative number. */
const twoSignsTogether: SchoolMethod<[number, number, number]> = {
  pose: ([left, sign, right]) =>
    whole(`${bracketed(left)} ${plusOrMinus(sign)} ${bracketed(right)}`, left + sign * right),
  steps: ([left, sign, right]) => signedSumSteps(left, sign, right),
  slips: ([left, sign, right]) => [wrongSign(left + sign * right), { id: 'minusDropped', value: left - sign * right }],
};

/** Works the sizes alone, then counts the minus signs. */
function signLastSteps(numbers: number[], operator: '×' | '÷', value: number): Step[] {
  const minuses = numbers.filter((number) => number < 0).length;
  return [
    fact(`${numbers.map(Math.abs).join(` ${operator} `)} = ${Math.abs(value)}`, 'withoutSigns'),
    fact(`${numbers.map(bracketed).join(` ${operator} `)} = ${shown(value)}`, 'minusSigns', { minuses }),
  ];
}

const signOfProduct: SchoolMethod<number[]> = {
  pose: (factors) => whole(times(factors), productOf(factors)),
  steps: (factors) => signLastSteps(factors, '×', productOf(factors)),
  hint: (factors) => `${times(factors.map(Math.sign))} = ${shown(Math.sign(productOf(factors)))}`,
  slips: (factors) => [wrongSign(productOf(factors))],
};

const signOfQuotient: SchoolMethod<[number, number]> = {
  pose: ([total, divisor]) => whole(`${bracketed(total)} ÷ ${bracketed(divisor)}`, total / divisor),
  steps: ([total, divisor]) => signLastSteps([total, divisor], '÷', total / divisor),
  hint: (numbers) => `${numbers.map(Math.sign).map(bracketed).join(' ÷ ')} = ${shown(Math.sign(productOf(numbers)))}`,
  slips: ([total, divisor]) => [wrongSign(total / divisor)],
};

/** A negative base, squared or cubed. */
const writeThePowerOut: SchoolMethod<[number, number]> = {
  pose: ([base, power]) => whole(`${bracketed(base)}${power === 2 ? '²' : '³'}`, base ** power),
  steps: ([base, power]) =>
    working(times(Array(power).fill(base)), power === 3 && times([base ** 2, base]), shown(base ** power)),
  slips: ([base, power]) => [wrongSign(base ** power), { id: 'timesThePower', value: base * power, values: { power } }],
};

/** A start and its moves. */
const upsAndDowns: SchoolMethod<[number, ...number[]]> = {
  pose: ([start, ...moves]) =>
    whole(
      [bracketed(start), ...moves.map(added)].join(' '),
      moves.reduce((sum, move) => sum + move, start),
    ),
  steps: (numbers) => {
    const sizes = (sign: number): number[] => numbers.filter((number) => number * sign > 0).map(Math.abs);
    const group = (sign: number): string =>
      sizes(sign).length > 1 ? `(${sizes(sign).join(' + ')})` : `${sizes(sign)}`;
    const total = (sign: number): number => sizes(sign).reduce((sum, size) => sum + size, 0);
    return [`${group(1)} − ${group(-1)}`, `${total(1)} − ${total(-1)}`, ...moveSteps(total(1), -total(-1))];
  },
  slips: (numbers) => [wrongSign(numbers.reduce((sum, number) => sum + number))],
};

/** A number, 1 for + or −1 for −, and two factors. */
const signedProductFirst: SchoolMethod<[number, number, number, number]> = {
  pose: ([left, sign, ...factors]) =>
    whole(`${bracketed(left)} ${plusOrMinus(sign)} ${times(factors)}`, left + sign * productOf(factors)),
  steps: ([left, sign, ...factors]) => [
    `${bracketed(left)} ${plusOrMinus(sign)} ${bracketed(productOf(factors))}`,
    ...signedSumSteps(left, sign, productOf(factors)),
  ],
  slips: ([left, sign, first, second]) => [
    wrongSign(left + sign * first * second),
    { id: 'productLast', value: (left + sign * first) * second },
    { id: 'productSign', value: left - sign * first * second },
  ],
};

/** Two factors, 1 for + or −1 for −, and two more. */
const bothProductsFirst: SchoolMethod<[number, number, number, number, number]> = {
  pose: ([first, second, sign, ...others]) =>
    whole(`${times([first, second])} ${plusOrMinus(sign)} ${times(others)}`, first * second + sign * productOf(others)),
  steps: ([first, second, sign, ...others]) => [
    `${bracketed(first * second)} ${plusOrMinus(sign)} ${times(others)}`,
    ...signedProductFirst.steps([first * second, sign, ...others]),
  ],
  slips: ([first, second, sign, ...others]) => signedProductFirst.slips([first * second, sign, ...others]),
};

/** `(a − b) × (c − d)`. */
const signedBracketsFirst: SchoolMethod<[number, number, number, number]> = {
  pose: ([a, b, c, d]) => whole(`(${a} − ${b}) × (${c} − ${d})`, (a - b) * (c - d)),
  steps: ([a, b, c, d]) => [`${bracketed(a - b)} × (${c} − ${d})`, times([a - b, c - d]), shown((a - b) * (c - d))],
  slips: ([a, b, c, d]) => [wrongSign((a - b) * (c - d))],
};

export const negativeMethods = {
  stopAtZero,
  furtherBelowZero,
  biggerSideWins,
  twoSignsTogether,
  signOfProduct,
  signOfQuotient,
  writeThePowerOut,
  upsAndDowns,
  signedProductFirst,
  bothProductsFirst,
  signedBracketsFirst,
};
