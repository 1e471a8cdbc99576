const SMALL = { sup: { sign: '^', digits: '⁰¹²³⁴⁵⁶⁷⁸⁹' }, sub: { sign: '_', digits: '₀₁₂₃₄₅₆₇₈₉' } };

/** Raised or lowered text as plain text. Without it, 4² would read as 42. */
export function smallText(text: string, position: keyof typeof SMALL): string {
  const { sign, digits } = SMALL[position];
  if (/^[\d ]*$/.test(text)) return text.replace(/\d/g, (digit) => digits.charAt(Number(digit)));
  if (/^(?:st|nd|rd|th|er|re|ème|[°ºª])$/.test(text)) return text;
  return text.length === 1 ? sign + text : `${sign}(${text})`;
}
