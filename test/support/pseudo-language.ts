import { afterAll } from '@jest/globals';
import { Locale, REST } from 'discord.js';
import { COMMAND_DECLARATIONS } from '../../src/discord/commands.ts';
import { english } from '../../src/locales/en/index.ts';
import { LANGUAGES, TRANSLATORS, translatorFor } from '../../src/locales/languages.ts';
import type { Translator } from '../../src/locales/translator.ts';
import { Gateway } from '../../src/standin/gateway/gateway.ts';
import { Uploads } from '../../src/standin/world/uploads.ts';

/** From `a` to the full-width `ａ`, which is as long in a string and has the same cases. */
const WIDENING = 0xfee0;
/** The fields of a request that a member reads. */
const SHOWN = ['content', 'label', 'title', 'placeholder', 'description', 'name'];
/** The fields of an event that a member wrote. */
const TYPED = ['value', 'username', 'global_name', 'nick', 'filename'];
/** Members' text that a story stored directly, or that came in a workbook. */
const STORED = /^(QuestionList|ListQuestion) .*|"(displayName|name|listName)":"[^"]*"/gm;
/** Code is a command, an option, a sum or the cow. Links, time zones and Discord's own words are not translated. */
const NOT_PROSE = /```.*?```|(?<!\\)`.*?`|https?:\/\/\S+|\b[A-Z][a-z]+\/[A-Z][\w/-]+|\bUTC\b|@everyone/gs;

const undos: (() => void)[] = [];

afterAll(() => {
  for (const undo of undos.reverse()) undo();
});

/** Makes plain letters wide and wide ones plain, so a text that passes through twice is as it was. */
const swapped = (text: string) => text.replace(/[a-zａ-ｚ]/gi, (letter) => shift(letter, letter > 'z' ? -1 : 1));
const narrowed = (text: string) => text.replace(/[ａ-ｚ]/gi, (letter) => shift(letter, -1));
const shift = (letter: string, way: number) => String.fromCharCode(letter.charCodeAt(0) + way * WIDENING);
const wordsOf = (text: string) => text.match(/[a-z]{2,}/gi) ?? [];

/** Writes its own words in wide letters, and leaves the values that it is given as they are. */
export function pseudo(t: Translator): Translator {
  const translate = (key, values) => {
    const isShown = (name) => typeof values[name] === 'string' && english[key].includes(`{${name}}`);
    const given =
      values && Object.keys(values).map((name) => [name, isShown(name) ? swapped(values[name]) : values[name]]);
    return swapped(t(key, given && Object.fromEntries(given)));
  };
  return Object.assign(translate, t, {
    shortNumber: (value) => swapped(t.shortNumber(value)),
    list: (items, type) => swapped(t.list(items.map(swapped), type)),
  });
}

/** The words in plain letters, but for `own` ones, whole or cut short. */
export function plainWords(text: string, own: ReadonlySet<string> = new Set()): string[] {
  const isOwn = (word) => own.has(word) || (text.includes(`${word}…`) && [...own].some((one) => one.startsWith(word)));
  return wordsOf(text.replace(NOT_PROSE, ' ')).filter((word) => !isOwn(word));
}

/**
 * Until the file ends, every member gets a pseudo-language. It is turned back on its way out, so a story reads as ever.
 * Returns a function that gives the texts with a plain word that no member wrote, since it was last called.
 */
export function speakPseudoLanguage(): (dumpDatabase: () => Promise<string>) => Promise<string[]> {
  const plain = new Map(TRANSLATORS);
  undos.push(() => {
    TRANSLATORS.clear();
    for (const [locale, t] of plain) TRANSLATORS.set(locale, t);
  });
  // The default translator stays plain, so that it is found out wherever it stands in for the member's.
  for (const locale of new Set(['', ...TRANSLATORS.keys(), ...Object.values(Locale)]))
    TRANSLATORS.set(locale, pseudo(translatorFor(locale)));

  const shown = new Set<string>();
  const own = new Set<string>();
  const learn = (text: string) => {
    for (const word of wordsOf(text)) own.add(word);
  };
  // A member picks a choice by its translated name, and never sees its value.
  const choices = new Set<string>();
  visit(COMMAND_DECLARATIONS, (field, text) => field === 'value' && choices.add(text));

  intercept(Gateway.prototype, 'dispatch', (event) => {
    visit(event.data, (field, text) => TYPED.includes(field) && !choices.has(text) && learn(text));
    return event;
  });
  intercept(Uploads.prototype, 'add', (file) => {
    learn(file.bytes.toString('latin1').replaceAll('\0', ''));
    return file;
  });
  intercept(REST.prototype, 'request', (request) => {
    if (request.fullRoute.endsWith('/commands')) return request;
    visit(request.body, (field, text) => SHOWN.includes(field) && shown.add(text));
    if (request.reason) shown.add(request.reason);
    return {
      ...request,
      body: request.body && JSON.parse(narrowed(JSON.stringify(request.body))),
      files: request.files?.map((file) =>
        file.name.endsWith('.csv') ? { ...file, data: Buffer.from(narrowed(String(file.data))) } : file,
      ),
      reason: request.reason && narrowed(request.reason),
    };
  });

  return async (dumpDatabase) => {
    // A language goes by its own name in all of them.
    for (const { name } of Object.values(LANGUAGES)) learn(name);
    const bypassing = (text) => plainWords(text, own).length > 0;
    const suspects = [...shown].filter(bypassing);
    if (suspects.length > 0) learn((await dumpDatabase()).match(STORED)?.join().replace(/\\+n/g, ' ') ?? '');
    const found = suspects.filter(bypassing).map((text) => `${plainWords(text, own).join(' ')}: in ${narrowed(text)}`);
    shown.clear();
    own.clear();
    return found;
  };
}

function visit(value: unknown, see: (field: string, text: string) => unknown, field = ''): void {
  if (typeof value === 'string') see(field, value);
  else if (value && typeof value === 'object') for (const [name, part] of Object.entries(value)) visit(part, see, name);
}

/** The real method still runs, on the argument that `through` returns. */
function intercept(prototype, method: string, through): void {
  const real = prototype[method];
  undos.push(() => Object.assign(prototype, { [method]: real }));
  prototype[method] = function (argument) {
    return real.call(this, through(argument));
  };
}
