import { type Formatters, IntlMessageFormat } from 'intl-messageformat';
import type { english } from './en/index.ts';
import type { ValuesOf } from './placeholders.ts';

export type MessageKey = keyof typeof english;
/** A message for each of these English ones. */
export type Translated<English> = Record<keyof English, string>;
export type Catalogue = Translated<typeof english>;

type Values<Key extends MessageKey> = ValuesOf<(typeof english)[Key]>;

/** The keys of the messages that take no values. */
export type PlainKey = {
  [Key in MessageKey]: (typeof english)[Key] extends `${string}{${string}` ? never : Key;
}[MessageKey];

/** Gives the words of one language. The compiler checks each key, and the values against the English message. */
export interface Translator {
  <Key extends MessageKey>(key: Key, ...values: [Key] extends [PlainKey] ? [] : [Values<Key>]): string;
  /** As `Intl` names it. */
  locale: string;
  /** With the space before it, if the language writes one. */
  percentSign: string;
  number(value: number): string;
  /** With thousands marks, and compact from 100,000. Never rounded up, so a bar's figures do not look full early. */
  shortNumber(value: number): string;
  /** "a, b and c", or with `unit` "a, b, c". */
  list(items: readonly string[], type?: Intl.ListFormatType): string;
}

const GROUPED: Intl.NumberFormatOptions = { useGrouping: true, signDisplay: 'negative' };
const COMPACT: Intl.NumberFormatOptions = { notation: 'compact', roundingMode: 'trunc' };
const REMEMBERED_UP_TO = 200;
const COMPACT_FROM = 100_000;
/** Intl has no suffix beyond trillions. */
const TOO_LARGE_TO_SHORTEN = 1e15;

export function createTranslator(locale: string, catalogue: Catalogue): Translator {
  // No thousands marks in a sentence: in a game of sums, `1,500` invites a misreading.
  const numberFormat = cached((options?: Intl.NumberFormatOptions) =>
    remembering(new Intl.NumberFormat(locale, { useGrouping: false, ...options })),
  );
  const pluralRules = cached((type?: Intl.PluralRuleType) => new Intl.PluralRules(locale, { type }));
  const listFormat = cached((type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type }));
  // The library's own caches serialise the options on every call, and a board is written for every move.
  const formatters: Formatters = {
    getNumberFormat: (_locale, options) => numberFormat(options as Intl.NumberFormatOptions),
    getPluralRules: (_locale, options) => pluralRules(options?.type),
    // A date is a day of the server's calendar, given as its midnight in UTC, whatever the host's zone.
    getDateTimeFormat: (_locale, options) => new Intl.DateTimeFormat(locale, { timeZone: 'UTC', ...options }),
  };
  // With tags on, Discord's own `<@id>` and `<t:time>` would not parse.
  const compiled = cached(
    (key: MessageKey) => new IntlMessageFormat(catalogue[key], locale, undefined, { formatters, ignoreTag: true }),
  );
  const fixed = cached((key: MessageKey) => compiled(key).format() as string);
  const translate = (key: MessageKey, values?: object): string =>
    values ? (compiled(key).format(values as Record<string, string>) as string) : fixed(key);

  return Object.assign(translate, {
    locale,
    percentSign: new Intl.NumberFormat(locale, { style: 'percent' }).format(0).replace('0', ''),
    number: (value: number): string => numberFormat(undefined).format(value),
    shortNumber(value: number): string {
      if (Math.abs(value) >= TOO_LARGE_TO_SHORTEN) return `${numberFormat(COMPACT).format(TOO_LARGE_TO_SHORTEN - 1)}+`;
      return numberFormat(Math.abs(value) < COMPACT_FROM ? GROUPED : COMPACT).format(Math.trunc(value));
    },
    list: (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
      listFormat(type).format(items),
  });
}

/** Nearly every number on a board is a small whole one, and looking it up is far quicker than formatting it. */
function remembering(numbers: Intl.NumberFormat): Intl.NumberFormat {
  const { format } = numbers;
  const small = cached(format);
  const isSmall = (value: number): boolean => Number.isInteger(value) && value > 0 && value <= REMEMBERED_UP_TO;
  return Object.defineProperty(numbers, 'format', {
    value: (value: number) => (isSmall(value) ? small(value) : format(value)),
  });
}

function cached<Key, Value>(create: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, create(key));
    return made.get(key) as Value;
  };
}
