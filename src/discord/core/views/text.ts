import { unstacked } from '../../../game/character/names.ts';
import { SECOND } from '../../../game/time.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { Person } from '../../../services/records.ts';

const MARKUP = /[\\*_~`|<>[\]#@:/]|^-|(?<=^\d+)\./g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A member's text as text: no markup, link, mention or tower of accents, and no right-to-left script reordering the line around it. */
export function plain(text: string): string {
  const escaped = unstacked(text).replace(MARKUP, '\\$&');
  return RIGHT_TO_LEFT.test(text) ? `\u2068${escaped}\u2069` : escaped;
}

export function rawName(t: Translator, person: Pick<Person, 'name'> | null): string {
  return person?.name ?? t('name.erased');
}

export function lines(...items: (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join('\n');
}

export function dotted(...items: (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join(' · ');
}

/** As many items from the front as fit in `budget` characters, since Discord refuses a message over its limit. */
export function fitting(items: readonly string[], budget: number): string[] {
  let used = 0;
  const tooMany = items.findIndex((item) => {
    used += item.length + 2;
    return used > budget;
  });
  return items.slice(0, tooMany < 0 ? undefined : tooMany);
}

/** At most `length` UTF-16 units, as Discord counts them, and never half of a character. */
export function cutTo(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, '');
}

/** With the true minus sign that questions use. */
export function numeral(t: Translator, value: number | string): string {
  return t.number(Number(value)).replace('-', '−');
}

export function signed(t: Translator, value: number): string {
  return value < 0 ? numeral(t, value) : `+${numeral(t, value)}`;
}

export function seconds(t: Translator, ms: number): string {
  return t('amount.seconds', { seconds: ms / SECOND });
}

/** Discord shows this as "in 20 seconds" and keeps it ticking. */
export function relativeTime(time: number): string {
  return timestamp(time, 'R');
}

/** Each reader sees it in their own zone and language: `D` as a date, `F` with the weekday and time too. */
export function timestamp(time: number, style: 'R' | 'D' | 'F'): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export function medal(rank: number): string {
  return ['🥇', '🥈', '🥉'][rank - 1] ?? `**${rank}.**`;
}

/** Only nothing shows as empty, and only the maximum as full. */
export function bar(value: number, max: number, filled = '▰', empty = '▱'): string {
  const segments = 10;
  const rounded = Math.min(segments - 1, Math.max(1, Math.round((segments * value) / max)));
  const length = value <= 0 ? 0 : value >= max ? segments : rounded;
  return filled.repeat(length) + empty.repeat(segments - length);
}

export function healthBar(health: number, max: number): string {
  return bar(health, max, health > max / 2 ? '🟩' : health > max / 4 ? '🟨' : '🟥', '⬛');
}
