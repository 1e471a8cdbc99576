import { carry, noCarry, type Rungs, signed } from '../recipe.ts';

export const subtraction: Rungs = [
  // Easy: within 20, then tens, then the first borrow.
  ['4..12 − 2..9', noCarry('13..19 − 2..8')],
  [noCarry('23..99 − 2..8'), carry('11..18 − 3..9'), '31..99 − 10..50:10'],
  [carry('21..95 − 4..9'), noCarry('35..99 − 12..54'), '13..19 − 2..7 − 2..7'],
  // Normal: two digits with borrows, then hundreds and the first results below zero.
  [carry('41..95 − 13..39'), carry('31..69 − 4..9 − 4..9')],
  [carry('101..165 − 36..89'), carry('171..495 − 16..69'), signed('12..49 − 31..89')],
  [carry('71..99 − 13..39 − 12..29'), carry('211..935 − 56..99'), signed('21..59 − 12..29 − 24..59')],
  // Hard: three digits, brackets and negative operands.
  [carry('511..965 − 135..489'), carry('141..199 − 35..79 − 25..59'), carry('111..199 − (61..99 − 14..49)')],
  [carry('1011..1555 − 355..899'), carry('311..899 − 45..99 − 35..99'), signed('125..399 − 45..99 − -35..99')],
  [carry('251..499 − 35..99 − 25..89 − 15..69'), carry('611..999 − 125..399 − 35..99')],
  // Expert: thousands, and a running total to hold.
  [carry('811..999 − 155..399 − 115..369'), carry('5011..9555 − 1555..4899'), signed('211..499 − 135..399 − 255..699')],
  [carry('1211..1999 − 355..699 − 255..499'), carry('411..699 − 45..99 − 35..99 − 25..99 − 25..99')],
  [
    carry('1511..2999 − 355..799 − 155..599 − 35..99'),
    carry('6011..9555 − 1555..4899 − 255..999'),
    signed('311..799 − 455..999 − (311..799 − 45..99)'),
  ],
];
