import { carry, noCarry, type Rungs, signed } from '../recipe.ts';

export const addition: Rungs = [
  // Easy: sums to 20, then tens, then the first carry.
  ['2..9 + 2..9', noCarry('10..17 + 2..8')],
  [noCarry('21..87 + 2..8'), carry('12..19 + 3..9'), '12..49 + 10..50:10'],
  [carry('23..89 + 4..9'), noCarry('21..66 + 12..43'), '4..9 + 3..9 + 3..9'],
  // Normal: two digits with carries, then hundreds and a third number.
  [carry('15..59 + 13..39'), carry('45..99 + 35..69'), '11..29 + 3..7 + 3..7'],
  [carry('65..99 + 56..99'), carry('145..489 + 25..89'), carry('24..69 + 5..9 + 5..9')],
  [carry('14..49 + 13..39 + 12..29'), carry('155..489 + 115..299'), signed('-43..99 + 14..69')],
  // Hard: three digits, and longer chains.
  [carry('355..899 + 255..699'), carry('45..99 + 35..89 + 25..69')],
  [carry('1255..4999 + 455..999'), carry('125..499 + 45..99 + 25..99'), signed('-125..399 + 45..99 + 35..99')],
  [carry('35..99 + 25..99 + 25..89 + 15..69'), carry('125..499 + 125..499 + 25..99'), carry('2555..8999 + 1555..6999')],
  // Expert: a large running total to hold.
  [carry('255..799 + 155..599 + 115..499'), carry('125..499 + 35..99 + 25..99 + 25..99')],
  [carry('1255..3999 + 455..999 + 355..999'), carry('45..99 + 35..99 + 35..99 + 25..99 + 25..99')],
  [
    carry('355..999 + 255..999 + 155..699 + 155..499'),
    carry('2555..7999 + 1555..4999 + 255..999'),
    carry('255..699 + 155..499 + 35..99 + 35..99 + 25..99'),
  ],
];
