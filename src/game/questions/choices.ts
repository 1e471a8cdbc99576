import Fraction from 'fraction.js';
import type { Random } from '../random.ts';
import { isWhole } from './expression.ts';
import { type AnyQuestion, isFromList } from './from-list.ts';
import type { Attempt } from './judge.ts';
import { shuffleChoices } from './list-choices.ts';
import { nearMiss, unitOf } from './near-miss.ts';
import { spell } from './spelling.ts';
import type { AnswerForm, Problem } from './types.ts';
import { fitsForm, slipsOf } from './working.ts';

export const CHOICE_COUNT = 4;

const DRAWS_WITH_SLIPS = 16;
const DRAWS = 80;
const SECOND_SLIP_CHANCE = 0.3;
const BOTH_SIGNS_CHANCE = 0.6;
const PLAUSIBLE_RATIO = 3;
const POINT_SHIFTS = [10, 100, 1000].flatMap((power) => [new Fraction(power), new Fraction(1, power)]);

/** What a player can see of a value without doing the sum. */
const LOOKS: readonly ((spelled: string) => unknown)[] = [
  (spelled) => spelled.length,
  (spelled) => spelled.at(-1),
  (spelled) => spelled.startsWith('-'),
  (spelled) => spelled.split('/')[1],
  (spelled) => spelled.split('.')[1]?.length,
];

/**
 * Four values in rising order, spelled as `Question.answer` is. The answer's rank is drawn first. The others are two
 * errors and both at once, so that each of the four stands to the rest just as the answer does.
 */
export function drawChoices(random: Random, question: Problem): string[] {
  const { form } = question;
  const answer = new Fraction(question.answer);
  const known = slipsOf(question).map(({ value }) => new Fraction(value));
  const slips = known.filter((slip) => isPlausible(slip, answer) && !slip.equals(answer.neg()));
  const signMatters = known.some((slip) => slip.equals(answer.neg()));
  // Two sizes with both signs leave the answer only two ranks. Letting the rank decide on them would give away its size.
  const hasBothSigns = signMatters && random.chance(BOTH_SIGNS_CHANCE);
  const rank = hasBothSigns ? (answer.lt(0) ? 0 : 2) + random.int(0, 1) : random.int(0, CHOICE_COUNT - 1);
  const mayBeNegative = answer.lt(0) || question.text.includes('(−') || signMatters;
  const error = (isSlip: boolean): Fraction =>
    isSlip && slips.length > 0 ? random.pick(slips) : nearMiss(random, answer, form);

  for (let draw = 0; draw < DRAWS; draw += 1) {
    const first = hasBothSigns ? answer.neg() : error(draw < DRAWS_WITH_SLIPS);
    const second = error(draw < DRAWS_WITH_SLIPS && random.chance(SECOND_SLIP_CHANCE));
    const wrong = [first, second, bothErrors(answer, first, second, form)];
    if (wrong.filter((value) => value.lt(answer)).length !== rank) continue;
    if (wrong.some((value) => value.equals(0) || (value.lt(0) && !mayBeNegative))) continue;
    const choices = spellInOrder([answer, ...wrong], form);
    if (new Set(choices).size === CHOICE_COUNT && !hasOddOneOut(choices)) return choices;
  }
  return spellInOrder(evenRun(random, answer, rank, form, mayBeNegative), form);
}

/** What stands on a question's buttons, or null if its answer is typed. A list's question decides that for itself. */
export function choicesFor(random: Random, question: AnyQuestion, mode: 'typed' | 'choices'): string[] | null {
  if (isFromList(question)) return shuffleChoices(random, question);
  return mode === 'choices' ? drawChoices(random, question) : null;
}

/** Undefined for a place that the question does not have. */
export function judgeChoice(question: AnyQuestion, choices: readonly string[], place: number): Attempt | undefined {
  const given = choices[place];
  if (given === undefined) return undefined;
  if (isFromList(question)) return { given, correct: question.answers.some(({ text }) => text === given) };
  return { given, correct: new Fraction(given).equals(question.answer) };
}

/** A slip of quite the wrong size would tempt nobody, unless its point is misplaced. */
function isPlausible(slip: Fraction, answer: Fraction): boolean {
  const [size, right] = [slip.abs(), answer.abs()];
  const isNear = size.lte(right.mul(PLAUSIBLE_RATIO)) && right.lte(size.mul(PLAUSIBLE_RATIO));
  return isNear || POINT_SHIFTS.some((power) => slip.equals(answer.mul(power)));
}

/** Does to `second` what turned the answer into `first`. */
function bothErrors(answer: Fraction, first: Fraction, second: Fraction, form: AnswerForm): Fraction {
  if (first.equals(answer.neg())) return second.neg();
  const shift = POINT_SHIFTS.find((power) => first.equals(answer.mul(power)));
  if (shift) return second.mul(shift);
  if (form !== 'fraction' || (isWhole(answer) && isWhole(first))) return second.add(first).sub(answer);
  const top = first.s * first.n + second.s * second.n - answer.s * answer.n;
  const bottom = first.d + second.d - answer.d;
  return bottom > 0n ? new Fraction(top, bottom) : answer;
}

function spellInOrder(values: Fraction[], form: AnswerForm): string[] {
  return values
    .sort((one, other) => one.compare(other))
    .flatMap((value) => (fitsForm(form, value) ? spell(form, value) : []));
}

/** Whether some look is shared unevenly: by three of the four, or by one pair alone. */
function hasOddOneOut(choices: readonly string[]): boolean {
  return LOOKS.some((look) => {
    const seen = choices.map(look);
    return new Set(seen.map((one) => seen.filter((other) => other === one).length)).size > 1;
  });
}

/** For an answer with little room around it, such as 2. A rank that would reach below zero is drawn again. */
function evenRun(random: Random, answer: Fraction, rank: number, form: AnswerForm, mayBeNegative: boolean): Fraction[] {
  const unit = unitOf(answer, form);
  const room = mayBeNegative ? rank : answer.div(unit).floor().valueOf();
  const below = rank <= room ? rank : random.int(0, room);
  return Array.from({ length: CHOICE_COUNT }, (_, place) => answer.add(unit.mul(place - below)));
}
