const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}\p{Me}\u2800]/gu;
const DIGIT = /\p{Nd}/u;

/** Keyboards differ. A Japanese one, for instance, gives ー、。 for the minus, comma and full stop keys. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\p{Dash}˗⁃ーｰ➖]/gu, '-'],
  [/[’‘ʼ′´٬]/g, "'"],
  [/[،、､]/g, ','],
  [/[。｡]/g, '.'],
  [/\p{Zs}+/gu, ' '],
];

const CODE_BLOCK_LANGUAGE = /^```[a-z]+\n/;
const QUOTE_OR_HEADING = /^(?:>{1,3}|#{1,3}|-#) /;
const LEADING_DECORATION = /^(?:[\s*_`~'"“”„«「=≈¿¡]|\|\|)+/;
const TRAILING_DECORATION = /(?:[\s*_`~'"“”»」.,!?؟۔।]|\|\|)+$/;

/** Reduces what was typed to what was meant: ASCII digits and marks, without markup or punctuation around them. */
export function tidyAnswer(typed: string): string {
  const visible = typed.replace(INVISIBLE, '');
  const plain = LOOKALIKES.reduce((text, [lookalike, mark]) => text.replace(lookalike, mark), visible)
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/\\(?=[-*_`|.])/g, '')
    .trim()
    .replace(CODE_BLOCK_LANGUAGE, '')
    .replace(QUOTE_OR_HEADING, '');
  const unbracketed = undecorate(plain).replace(/^\(([^()]*)\)$/, '$1');
  return undecorate(unbracketed).replace(/^([+-])[ *_`]+/, '$1');
}

function undecorate(text: string): string {
  return text.replace(LEADING_DECORATION, '').replace(TRAILING_DECORATION, '');
}

/** Unicode keeps each script's digits together, from 0 to 9, so a digit's place in its run is its value. */
function digitValue(digit: string): string {
  const codePoint = digit.codePointAt(0) as number;
  let place = 0;
  while (DIGIT.test(String.fromCodePoint(codePoint - place - 1))) place += 1;
  return String(place % 10);
}
