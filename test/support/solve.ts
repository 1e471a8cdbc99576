import { textOf } from '../../src/playground/standin/index.ts';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** The open question on a message or form, which is set as a heading. */
export function questionOn(shown): string {
  const question = /^## `(.+)`$/m.exec(textOf(shown))?.[1];
  if (!question) throw new Error(`No question in:\n${textOf(shown)}`);
  return question;
}

/** Works the question out from its text, as a player would, with none of the bot's code. */
export function solve(shown): number {
  const sum = questionOn(shown)
    .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `**${[...power].map((digit) => SUPERSCRIPTS.indexOf(digit)).join('')}`)
    .replaceAll('×', '*')
    .replaceAll('÷', '/')
    .replaceAll('−', '-');
  return Math.round(new Function(`return ${sum}`)()) + 0;
}
