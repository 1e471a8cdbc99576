import { ApplicationCommandType, Locale, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import { z } from 'zod';
import { allDifferent, integer, rule, text } from './shape.ts';

type Translations = Partial<Record<Locale, string>> | null;

interface Declared {
  name: string;
  description?: string;
  description_localizations?: Translations;
  type?: number | null;
  required?: boolean | null;
  choices?: { name: string; name_localizations?: Translations; value: string | number }[] | null;
  options?: Declared[] | null;
}

const name = z
  .string()
  .refine(
    (value) => /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u.test(value) && value === value.toLowerCase(),
    rule('APPLICATION_COMMAND_INVALID_NAME', 'Command name is invalid'),
  );
const translations = z.partialRecord(z.enum(Locale), text(1, 100)).nullish();
const described = { name, description: text(1, 100), description_localizations: translations };

const isBranch = ({ type }: Declared): boolean => type === Type.Subcommand || type === Type.SubcommandGroup;

function optionList(option: z.ZodType<Declared>): z.ZodType<Declared[] | null | undefined> {
  return z
    .array(option)
    .max(25)
    .refine(
      (list) => allDifferent(list.map((item) => item.name)),
      rule('APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS', 'Option names must differ'),
    )
    .refine(
      (list) => list.every((item, index) => !item.required || index === 0 || list[index - 1]?.required),
      rule('APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID', 'Required options must come first'),
    )
    .refine(
      (list) => list.every(isBranch) || !list.some(isBranch),
      rule('APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', 'Subcommands cannot stand beside other options'),
    )
    .nullish();
}

export const choicesShape = z
  .array(z.object({ name: text(1, 100), name_localizations: translations, value: z.union([text(1, 100), z.number()]) }))
  .max(25);

const value = z
  .object({
    ...described,
    type: z.literal([3, 4, 5, 6, 7, 8, 9, 10, 11]),
    required: z.boolean().nullish(),
    autocomplete: z.boolean().nullish(),
    choices: choicesShape.nullish(),
    min_length: integer(0, 6000),
    max_length: integer(1, 6000),
  })
  .refine(
    (option) => !(option.autocomplete && option.choices?.length),
    rule('APPLICATION_COMMAND_OPTION_CHOICES_INVALID', 'Choices cannot go with autocomplete'),
  );
const subcommand = z.object({ ...described, type: z.literal(Type.Subcommand), options: optionList(value) });
const group = z.object({ ...described, type: z.literal(Type.SubcommandGroup), options: optionList(subcommand) });

function longest(text: string, others: Translations | undefined): string {
  return Object.values(others ?? {}).reduce((kept, next) => (next.length > kept.length ? next : kept), text);
}

/** Of a field in several languages, only the longest version counts. */
function size(item: Declared): number {
  const choices = (item.choices ?? []).map((choice) => longest(choice.name, choice.name_localizations) + choice.value);
  const own = [item.name, longest(item.description ?? '', item.description_localizations), ...choices].join('').length;
  return (item.options ?? []).reduce((sum, option) => sum + size(option), own);
}

/** Only slash commands: a member of the stand-in has no context menus. */
const command = z
  .object({
    ...described,
    type: z.literal(ApplicationCommandType.ChatInput).nullish(),
    options: optionList(z.discriminatedUnion('type', [value, subcommand, group])),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
  })
  .refine((item) => size(item) <= 8000, rule('APPLICATION_COMMAND_TOO_LARGE', 'Command exceeds 8000 characters'));

export const commandsShape = z
  .array(command)
  .max(100)
  .refine(
    (list) => allDifferent(list.map((item) => item.name)),
    rule('APPLICATION_COMMANDS_DUPLICATE_NAME', 'Command names must differ'),
  );
