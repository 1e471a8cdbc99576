import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import type { PlainKey, Translator } from '../../locales/translator.ts';
import { privately, type Reply } from './reply.ts';
import { displayNameOf, type Request } from './request.ts';
import { unknownControlView } from './views/notices.ts';

type Given = ChatInputCommandInteraction['options'];

/** A message's key or, for one that takes values, how to get its words. */
type Description = PlainKey | ((t: Translator) => string);

/** The translator for each Discord locale that does not read the default. */
export type Localisations = [locale: string, t: Translator][];

/** An option's declaration, and how to read it. The handler's argument types follow from these. */
export interface Option<Value> {
  declaration: { type: OptionType; description: Description; required?: boolean; autocomplete?: boolean };
  choices?: { value: string; name: Description }[];
  read(given: Given, name: string): Value;
  suggest?: Suggest;
}

export interface Suggestion {
  name: string;
  value: string;
}

/** Offers values for what has been typed so far. It runs about once a keystroke, and the member may send anything else. */
export type Suggest = (request: Request, typed: string) => Promise<Suggestion[]> | Suggestion[];

type Values<Options> = { [Name in keyof Options]: Options[Name] extends Option<infer Value> ? Value : never };

export interface Command {
  name: string;
  declare(
    t: Translator,
    others?: Localisations,
  ): { name: string; description: string; options: APIApplicationCommandOption[] };
  /** What a member needs before Discord offers them the command. */
  memberPermission?: bigint;
  run(request: Request, given: Given): Promise<Reply> | Reply;
  suggest(request: Request, typing: AutocompleteInteraction['options']): ReturnType<Suggest>;
}

export interface ChosenUser {
  id: string;
  displayName: string;
  bot: boolean;
  /** An id can be typed for anyone on Discord. */
  isMember: boolean;
}

export interface ChosenRole {
  id: string;
}

/** It is still on Discord's host, and `size` is Discord's word for it. */
export interface ChosenFile {
  size: number;
  url: string;
}

export function defineCommand<Options extends Record<string, Option<unknown>>>(definition: {
  name: string;
  description: Description;
  options?: Options;
  run(request: Request, values: Values<Options>): Promise<Reply> | Reply;
}): Command {
  const options = Object.entries(definition.options ?? {});
  return {
    name: definition.name,
    declare: (t, others = []) => ({
      name: definition.name,
      ...described(definition.description, t, others),
      options: options.map(
        ([name, { declaration, choices }]) =>
          ({
            name,
            ...declaration,
            ...described(declaration.description, t, others),
            choices: choices?.map(({ value, name }) => ({
              name: value,
              value,
              name_localizations: inEach(others, name),
            })),
          }) as APIApplicationCommandBasicOption,
      ),
    }),
    run(request, given) {
      const values = Object.fromEntries(options.map(([name, option]) => [name, option.read(given, name)]));
      return definition.run(request, values as Values<Options>);
    },
    suggest(request, typing) {
      const { name, value } = typing.getFocused(true);
      return options.find(([known]) => known === name)?.[1].suggest?.(request, value) ?? [];
    },
  };
}

export function defineGroup(name: string, description: Description, subcommands: Command[]): Command {
  return {
    name,
    declare: (t, others = []) => ({
      name,
      ...described(description, t, others),
      options: subcommands.map(
        (subcommand) =>
          ({ type: OptionType.Subcommand, ...subcommand.declare(t, others) }) as APIApplicationCommandOption,
      ),
    }),
    run(request, given) {
      const chosen = subcommands.find((subcommand) => subcommand.name === given.getSubcommand());
      return chosen ? chosen.run(request, given) : privately(unknownControlView(request.t));
    },
    suggest: (request, typing) =>
      subcommands.find(({ name }) => name === typing.getSubcommand())?.suggest(request, typing) ?? [],
  };
}

function described(
  description: Description,
  t: Translator,
  others: Localisations,
): { description: string; description_localizations: Record<string, string> } {
  return { description: wordsOf(t, description), description_localizations: inEach(others, description) };
}

function inEach(others: Localisations, words: Description): Record<string, string> {
  return Object.fromEntries(others.map(([locale, t]) => [locale, wordsOf(t, words)]));
}

function wordsOf(t: Translator, description: Description): string {
  return typeof description === 'string' ? t(description) : description(t);
}

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return { ...(option as Option<Value>), declaration: { ...option.declaration, required: true } };
}

export function text(description: Description, maxLength?: number): Option<string | undefined> {
  const declaration = { type: OptionType.String, description, max_length: maxLength };
  return { declaration, read: (given, name) => given.getString(name) ?? undefined };
}

/** Text that autocompletes. */
export function suggested(description: Description, suggest: Suggest, maxLength?: number): Option<string | undefined> {
  const { declaration, read } = text(description, maxLength);
  return { declaration: { ...declaration, autocomplete: true }, read, suggest };
}

/** In English a choice is offered as its value, and in other languages by the words that `nameOf` points to. */
export function choice<Value extends string>(
  description: Description,
  values: readonly Value[],
  nameOf: (value: Value) => Description,
): Option<Value | undefined> {
  return {
    declaration: { type: OptionType.String, description },
    choices: values.map((value) => ({ value, name: nameOf(value) })),
    read: (given, name) => values.find((value) => value === given.getString(name)),
  };
}

export function integer(
  description: Description,
  { min, max }: { min: number; max: number },
): Option<number | undefined> {
  const declaration = { type: OptionType.Integer, description, min_value: min, max_value: max };
  return { declaration, read: (given, name) => given.getInteger(name) ?? undefined };
}

export function flag(description: Description): Option<boolean | undefined> {
  return {
    declaration: { type: OptionType.Boolean, description },
    read: (given, name) => given.getBoolean(name) ?? undefined,
  };
}

export function user(description: Description): Option<ChosenUser | undefined> {
  return {
    declaration: { type: OptionType.User, description },
    read(given, name) {
      const chosen = given.getUser(name);
      if (!chosen) return undefined;
      const member = given.getMember(name);
      return { id: chosen.id, displayName: displayNameOf(chosen, member), bot: chosen.bot, isMember: member !== null };
    },
  };
}

export function role(description: Description): Option<ChosenRole | undefined> {
  return {
    declaration: { type: OptionType.Role, description },
    read(given, name) {
      const chosen = given.getRole(name);
      return chosen ? { id: chosen.id } : undefined;
    },
  };
}

export function attachment(description: Description): Option<ChosenFile | undefined> {
  return {
    declaration: { type: OptionType.Attachment, description },
    read(given, name) {
      const chosen = given.getAttachment(name);
      return chosen ? { size: chosen.size, url: chosen.url } : undefined;
    },
  };
}
