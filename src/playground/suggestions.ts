import {
  type APIApplicationCommandBasicOption as Option,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import { type Command, choicesOf, commandsFor, splitLine, type Typed, whyNotOffered } from './command-line.ts';
import { inLocale } from './languages.ts';
import { peopleIn, type Room, type Visitor } from './room.ts';

interface Suggestion {
  label: string;
  detail: string;
  /** What the box holds once this is picked. */
  line: string;
  /** Picking it opens the file picker, and the file's name follows `line`. */
  picksFile?: boolean;
}

export interface Suggestions {
  title: string;
  items: Suggestion[];
  /** Whether the line stops short, so that Enter should pick the first item rather than send. */
  isUnfinished: boolean;
}

/** What could come next in a half-typed command: its name, an option, or an option's value. */
export async function suggest(room: Room, visitor: Visitor, line: string): Promise<Suggestions> {
  const { member } = visitor;
  const commands = commandsFor(room, member);
  const typed = splitLine(commands, line);
  if (typed) return (await suggestValues(room, visitor, typed, line)) ?? suggestOptions(visitor, typed, line);

  const start = line.trim().replace(/^\//, '').toLowerCase();
  const items = commands
    .filter(({ name }) => name.startsWith(start) || name.includes(` ${start}`))
    .map(({ name, options: [first], ...described }) => ({
      label: `/${name}`,
      detail: describe(visitor, described),
      line: `/${name} ${first?.required ? `${first.name}:` : ''}`,
    }));
  return { title: items.length > 0 ? 'Commands' : whyNotOffered(room, member, line), items, isUnfinished: true };
}

async function suggestValues(
  room: Room,
  visitor: Visitor,
  { command, given }: Typed,
  line: string,
): Promise<Suggestions | undefined> {
  const last = given.at(-1);
  if (!last) return undefined;
  const { option, text, at } = last;
  const start = text.trimStart().toLowerCase().replace(/^@/, '');
  const autocompletes = 'autocomplete' in option && option.autocomplete === true;
  const matches = autocompletes
    ? await askBot(visitor, command.name, option, text.trimStart())
    : valuesOf(room, visitor, option).filter(({ name, value }) =>
        [name, value].some((word) => word.toLowerCase().startsWith(start)),
      );
  const goesOn = (value: string): boolean => value.toLowerCase().startsWith(start);
  if (/\s/.test(start) && !matches.some(({ value }) => goesOn(value))) return undefined;

  const head = line.slice(0, at);
  const picker = { label: 'Choose a file…', detail: '', line: head, picksFile: true };
  return {
    title: `${option.name}: ${describe(visitor, option)}`,
    items: [
      ...(option.type === Type.Attachment && start === '' ? [picker] : []),
      ...matches.map(({ name, value }) => ({ label: name, detail: '', line: `${head}${value} ` })),
    ],
    // The bot's suggestions are only offers, so Enter sends what was typed.
    isUnfinished: autocompletes ? start === '' : !matches.some(({ value }) => value.toLowerCase() === start),
  };
}

function valuesOf(room: Room, { member }: Visitor, option: Option): { name: string; value: string }[] {
  const named: Partial<Record<Type, { name: string }[]>> = {
    [Type.Role]: room.roles,
    [Type.Attachment]: [...room.files.keys()].map((name) => ({ name })),
    [Type.User]: [...peopleIn(room).filter(({ id }) => id !== member.id), member],
  };
  return named[option.type]?.map(({ name }) => ({ name, value: name })) ?? choicesOf(option, member.locale);
}

function describe({ member }: Visitor, described: Pick<Command, 'description' | 'description_localizations'>): string {
  return inLocale(member.locale, described.description, described.description_localizations);
}

async function askBot(
  { member, channel }: Visitor,
  command: string,
  option: Option,
  typed: string,
): Promise<{ name: string; value: string }[]> {
  const { suggestions = [] } = await member.suggest(channel, command, { [option.name]: typed });
  return suggestions.map(({ name, value }) => ({ name, value: String(value) }));
}

function suggestOptions(visitor: Visitor, { command, given }: Typed, line: string): Suggestions {
  const isBare = given.length === 0 && line.trimStart().toLowerCase().replace(/^\//, '') === command.name;
  const start = isBare ? '' : (/\S*$/.exec(line)?.[0] ?? '');
  const before = line.slice(0, line.length - start.length).trimEnd();
  const items = command.options
    .filter((option) => option.name.startsWith(start) && !given.some((value) => value.option === option))
    .map((option) => ({ label: option.name, detail: describe(visitor, option), line: `${before} ${option.name}:` }));
  // A required option may go unnamed, so there the last word can be its value.
  return {
    title: `/${command.name}: ${describe(visitor, command)}`,
    items,
    isUnfinished: start !== '' && !command.options[0]?.required,
  };
}
