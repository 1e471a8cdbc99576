import { carry, noCarry, type Rungs, signed } from '../recipe.ts';

export const addition: Rungs = [
  // Easy: sums to 20, then tens, then the first carry.
  ['2..9 + 2..9', noCarry('10..17 + 2..8')],
  [noCarry('21..87 + 2..8'), carry('12..19 + 3..9'), '12..49 + 10..50:10'],
  [carry('23..89 + 4..9'), noCarry('21..66 + 12..43'), '4..9 + 3..9 + 3..9'],
  // Normal: two digits with carries, then hundreds and a third number.
  [carry('15..59 + 13..39'), carry('14..49 + 4..9 + 4..9')],
  [carry('56..99 + 45..99'), carry('115..489 + 14..69')],
  [carry('14..49 + 13..39 + 12..29'), carry('255..889 + 65..99'), signed('-23..69 + 14..49 + 12..39')],
  // Hard: three digits, and longer chains.
  [carry('155..589 + 135..399'), carry('45..99 + 35..89 + 25..69')],
  [carry('565..999 + 455..999'), carry('125..499 + 45..99 + 25..99'), signed('-125..399 + 45..99 + 35..99')],
  [carry('35..99 + 25..99 + 25..89 + 15..69'), carry('125..499 + 125..499 + 25..99')],
  // Expert: thousands, and a running total to hold.
  [carry('155..699 + 155..499 + 115..399'), carry('2555..8999 + 1555..6999')],
  [carry('555..999 + 455..999 + 355..999'), carry('45..99 + 35..99 + 35..99 + 25..99 + 25..99')],
  [carry('255..999 + 255..999 + 155..699 + 35..99'), carry('2555..7999 + 1555..4999 + 255..999')],
];
