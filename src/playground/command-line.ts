import {
  type APIApplicationCommandBasicOption as Option,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import type { Member, OptionValues } from '../standin/index.ts';
import { mayUse } from '../standin/index.ts';
import { inLocale } from './languages.ts';
import { isAdmin, Mistake, peopleIn, type Room } from './room.ts';

export interface Command {
  /** With any subcommand, such as `character create`. */
  name: string;
  description: string;
  description_localizations?: object | null;
  options: Option[];
}

export interface Typed {
  command: Command;
  /** In the order typed. `at` is where the value starts in the line. */
  given: { option: Option; text: string; at: number }[];
  /** What stands between the command and its first named option. */
  unnamed: string;
}

const OPTION_MARK = /(?<=\s)([\w-]+):/g;

const BOOLEANS = new Map([
  ['true', true],
  ['false', false],
]);

/** The registered commands, or with a member those that Discord would offer them. */
export function commandsFor({ discord }: Room, member?: Member): Command[] {
  return discord.commands.flatMap(({ name, options = [], default_member_permissions, ...described }): Command[] => {
    if (member && !mayUse(member, default_member_permissions)) return [];
    const branches = options.filter((option) => option.type === Type.Subcommand);
    if (branches.length === 0) return [{ ...described, name, options: options as Option[] }];
    return branches.map((branch) => ({ ...branch, name: `${name} ${branch.name}`, options: branch.options ?? [] }));
  });
}

/** A value runs up to the next of the command's option names, so it may hold spaces and needs no quotes. */
export function splitLine(commands: readonly Command[], line: string): Typed | undefined {
  for (const command of commands) {
    const head = new RegExp(`^\\s*/?${command.name.replace(' ', '\\s+')}(?!\\S)`, 'i').exec(line)?.[0];
    if (head === undefined) continue;
    const marks = marksIn(line, command);
    const given = marks.map(({ option, at }, place) => ({ option, at, text: line.slice(at, marks[place + 1]?.index) }));
    return { command, given, unnamed: line.slice(head.length, marks[0]?.index) };
  }
  return undefined;
}

function marksIn(line: string, { options }: Command): { option: Option; index: number; at: number }[] {
  const marks: ReturnType<typeof marksIn> = [];
  for (const { 0: mark, 1: name, index } of line.matchAll(OPTION_MARK)) {
    const option = options.find((declared) => declared.name === name?.toLowerCase());
    const last = marks.at(-1)?.option;
    // As in `name:My name: Bob`, where the second is part of the text.
    const isText = last && takesAnyText(last) && marks.some((earlier) => earlier.option === option);
    if (option && !isText) marks.push({ option, index, at: index + mark.length });
  }
  return marks;
}

/** Reads `/duel opponent:Atreus mode:sums`. The first option may go without its name, as in `/answer 12`. */
export function readLine(room: Room, member: Member, line: string): { name: string; values: OptionValues } {
  const typed = splitLine(commandsFor(room, member), line);
  if (!typed) throw new Mistake(whyNotOffered(room, member, line));
  const { name, options } = typed.command;
  const [first] = options;
  const hasUnnamed = typed.unnamed.trim() !== '';
  if (hasUnnamed && !first) throw new Mistake(`/${name} takes no options.`);

  const values: OptionValues = {};
  for (const { option, text } of [
    ...(hasUnnamed && first ? [{ option: first, text: typed.unnamed }] : []),
    ...typed.given,
  ]) {
    const stray = takesAnyText(option) ? undefined : text.match(OPTION_MARK)?.[0];
    if (stray) {
      throw new Mistake(
        `There is no option ${stray} /${name} takes ${options.map((known) => `${known.name}:`).join(' ')}`,
      );
    }
    if (option.name in values) throw new Mistake(`Give ${option.name} only once.`);
    values[option.name] = readValue(room, member, option, text.trim());
  }
  return { name, values };
}

/** Discord would just hide a command from a member who may not use it. Whoever plays every side needs to be told. */
export function whyNotOffered(room: Room, member: Member, line: string): string {
  const word = line.trim().replace(/^\//, '').split(/\s/)[0]?.toLowerCase();
  const named = (commands: Command[]): Command[] => commands.filter(({ name }) => name.split(' ')[0] === word);
  const offered = named(commandsFor(room, member));
  if (offered.length > 0) return `Type one of ${offered.map(({ name }) => `/${name}`).join(', ')}.`;
  if (named(commandsFor(room)).length === 0) return 'There is no such command. Type / to see them all.';
  return `/${word} is for admins. Play as ${room.members.find(isAdmin)?.name} to use it.`;
}

function takesAnyText(option: Option): boolean {
  return option.type === Type.String && choicesOf(option).length === 0;
}

function readValue(room: Room, { locale }: Member, option: Option, text: string): OptionValues[string] {
  const word = text.toLowerCase();
  if (text === '') return undefined;
  if (option.type === Type.User) {
    const person = peopleIn(room).find(({ name }) => name.toLowerCase().startsWith(word.replace(/^@(?=.)/, '')));
    if (!person) throw new Mistake(`Nobody here is called ${text}.`);
    return room.members.find(({ id }) => id === person.id) ?? room.discord.botUser;
  }
  if (option.type === Type.Role) {
    const role = room.roles.find(({ name }) => name.toLowerCase().startsWith(word.replace(/^@(?=.)/, '')));
    if (!role) throw new Mistake(`No role here is called ${text}.`);
    return role;
  }
  if (option.type === Type.Attachment) {
    if (!room.files.has(text)) throw new Mistake(`Type ${option.name}: and pick a file from the list.`);
    return room.files.get(text);
  }
  if (option.type === Type.Boolean) {
    if (!BOOLEANS.has(word)) throw new Mistake(`${option.name} is true or false.`);
    return BOOLEANS.get(word);
  }
  if (option.type === Type.Integer) {
    if (!/^-?\d{1,15}$/.test(text)) throw new Mistake(`${option.name} takes a whole number.`);
    return Number(text);
  }
  return (
    choicesOf(option, locale).find((choice) => [choice.value, choice.name].some((name) => name.toLowerCase() === word))
      ?.value ?? text
  );
}

export function choicesOf(option: Option, locale = ''): { name: string; value: string }[] {
  if (option.type === Type.Boolean) return [...BOOLEANS.keys()].map((value) => ({ name: value, value }));
  const choices = ('choices' in option && option.choices) || [];
  return choices.map(({ name, name_localizations, value }) => ({
    name: inLocale(locale, name, name_localizations),
    value: String(value),
  }));
}
