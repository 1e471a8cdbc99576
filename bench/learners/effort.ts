/** How much mental work an expression takes, judged from its text alone. It shares no code with the generator. */

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const HOLDING_A_RESULT = 0.4;
const MINDING_A_SIGN = 0.6;
const ROUNDING = 0.8;
/** Small powers are partly remembered rather than worked out. */
const POWER_RECALL = 0.7;

interface Work {
  value: number;
  effort: number;
}

/** About 1 for `7 + 8` and about 7 for `87 × 67`. */
export function effortOf(text: string): number {
  const tokens: string[] = text.match(/−?\d+|[⁰¹²³⁴-⁹]+|\S/g) ?? [];

  function chain(operators: string[], operand: () => Work): Work {
    let work = operand();
    while (operators.includes(tokens[0] ?? '')) work = combine(work, tokens.shift() ?? '', operand());
    return work;
  }
  function sum(): Work {
    return chain(['+', '−'], () => chain(['×', '÷'], power));
  }
  function power(): Work {
    const token = tokens.shift() ?? '';
    const base = token === '(' ? sum() : { value: Number(token.replace('−', '-')), effort: 0 };
    if (token === '(') tokens.shift();
    if (!/^[⁰¹²³⁴-⁹]/.test(tokens[0] ?? '')) return base;
    const exponent = [...(tokens.shift() ?? '')].map((digit) => SUPERSCRIPTS.indexOf(digit)).join('');
    return combine(base, '^', { value: Number(exponent), effort: 0 });
  }

  return sum().effort - HOLDING_A_RESULT;
}

function combine(left: Work, operator: string, right: Work): Work {
  const { value, effort } = operate(left.value, operator, right.value);
  const signs = Math.min(left.value, right.value, value) < 0 ? MINDING_A_SIGN : 0;
  return { value, effort: left.effort + right.effort + effort + signs + HOLDING_A_RESULT };
}

function operate(left: number, operator: string, right: number): Work {
  if (operator === '+') return { value: left + right, effort: adding(left, right) };
  if (operator === '−') return { value: left - right, effort: 1.1 * adding(left, -right) };
  if (operator === '×') return { value: left * right, effort: multiplying(left, right) };
  if (operator === '÷') {
    const value = left / right;
    return { value, effort: 1.2 * multiplying(value, right) + (Number.isInteger(value) ? 0 : ROUNDING) };
  }
  let effort = 0;
  for (let factors = 1; factors < right; factors += 1) effort += multiplying(left ** factors, left);
  return { value: left ** right, effort: POWER_RECALL * effort };
}

/** Column by column, with extra for each carry. Numbers of unlike sign are a subtraction, whose borrows count. */
function adding(left: number, right: number): number {
  const smaller = Math.min(Math.abs(left), Math.abs(right));
  const other = left * right < 0 ? left + right : Math.max(Math.abs(left), Math.abs(right));
  const [top, bottom] = [digits(smaller), digits(other)];
  const columns = Math.max(top.length, bottom.length);
  let carried = 0;
  let carries = 0;
  for (let column = 0; column < columns; column += 1) {
    carried = (top[column] ?? 0) + (bottom[column] ?? 0) + carried > 9 ? 1 : 0;
    carries += carried;
  }
  return 0.3 * top.filter(Boolean).length + 0.3 * columns + 0.4 * carries;
}

/** One table fact for each pair of digits, larger facts being harder, and a sum to join each to the last. */
function multiplying(left: number, right: number): number {
  const facts = digits(left).flatMap((first) => digits(right).map((second) => first * second));
  const needed = facts.filter(Boolean);
  const recall = needed.reduce((total, fact) => total + 0.3 + Math.sqrt(fact) / 8, 0);
  return recall + 0.6 * (needed.length - 1) + 0.15 * (facts.length - needed.length);
}

function digits(value: number): number[] {
  return [...String(Math.trunc(Math.abs(value)))].reverse().map(Number);
}
