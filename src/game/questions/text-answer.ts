import { LIST_LIMITS } from '../lists/limits.ts';

/** What a member typed, on one line, fit to store, and unable to turn the line around it backwards. */
export function tidyText(typed: string): string {
  return typed
    .replace(/\p{Bidi_Control}/gu, '')
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LIST_LIMITS.answerLength)
    .replace(/\p{Cs}/gu, '\ufffd');
}

/** Letter case, spacing and Unicode composition do not count. Accents do. */
export function isSameText(one: string, other: string): boolean {
  return comparable(one) === comparable(other);
}

/** A phone curls the apostrophe that is typed on it, and has no key for the minus sign. */
function comparable(text: string): string {
  return tidyText(text).toLowerCase().normalize('NFC').replaceAll('ς', 'σ').replace(/[‘’]/g, "'").replaceAll('−', '-');
}
