import {
  type APIApplicationCommandOption,
  PermissionFlagsBits,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import type { MemberRecord } from '../world/records.ts';
import type { WorldState } from '../world/state.ts';
import { type Resolvable, Resolved, typeOf } from './resolved.ts';

export type OptionValues = Record<string, string | number | boolean | Resolvable | undefined>;

interface Limits {
  choices?: { value: unknown }[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

/** The `data` of a command interaction, after the checks that a Discord client makes (unless `force`). With `focused`, the command is still being typed: nothing is checked or resolved. */
export function commandData(
  world: WorldState,
  member: MemberRecord,
  line: string,
  values: OptionValues,
  { force, focused }: { force: boolean; focused?: string },
): object {
  const [name, ...words] = line.replace(/^\//, '').split(' ');
  const command = world.commands.find((registered) => registered.name === name);
  if (!command) throw new Error(`The bot has registered no /${name}.`);
  if (!force && !mayUse(member, command.default_member_permissions)) {
    throw new Error(`${member.name} lacks the permissions that /${name} asks for.`);
  }

  const resolved = new Resolved(world, member.guild);
  const fill = (declared: readonly APIApplicationCommandOption[], [word, ...rest]: string[]): object[] => {
    const branches = declared.filter(({ type }) => type === Type.Subcommand || type === Type.SubcommandGroup);
    if (word !== undefined || branches.length > 0) {
      const branch = branches.find((option) => option.name === word);
      if (!branch) throw new Error(`The bot has registered no /${line}.`);
      return [{ name: word, type: branch.type, options: fill(('options' in branch && branch.options) || [], rest) }];
    }
    const unknown = Object.keys(values).find((key) => !declared.some((option) => option.name === key));
    if (unknown) throw new Error(`/${line} has no option "${unknown}".`);
    return declared.flatMap((option): object[] => {
      const value = values[option.name];
      if (option.name === focused) {
        if (!('autocomplete' in option && option.autocomplete)) throw new Error(`"${focused}" does not autocomplete.`);
        return [{ name: option.name, type: option.type, value: String(value ?? ''), focused: true }];
      }
      const fault = force || focused ? undefined : faultIn(option, value);
      if (fault) throw new Error(`The option "${option.name}" of /${line} ${fault}.`);
      if (value === undefined) return [];
      return [{ name: option.name, type: option.type, value: typeof value === 'object' ? resolved.add(value) : value }];
    });
  };

  const options = fill(command.options ?? [], words);
  return {
    id: command.id,
    name,
    type: command.type,
    options: options.length > 0 ? options : undefined,
    resolved: focused ? undefined : resolved.payload,
  };
}

export function mayUse({ permissions }: Pick<MemberRecord, 'permissions'>, required: string | null): boolean {
  if (required === null) return true;
  const bits = BigInt(required) || PermissionFlagsBits.Administrator;
  return (permissions & bits) === bits;
}

function faultIn(option: APIApplicationCommandOption, value: OptionValues[string]): string | undefined {
  if (value === undefined) return option.required ? 'is required' : undefined;
  const fits: Partial<Record<Type, boolean>> = {
    [Type.String]: typeof value === 'string',
    [Type.Integer]: Number.isSafeInteger(value),
    [Type.Number]: Number.isFinite(value),
    [Type.Boolean]: typeof value === 'boolean',
  };
  if (!(typeof value === 'object' ? typeOf(value) === option.type : fits[option.type]))
    return `takes a value of type ${Type[option.type]}`;
  const { choices, min_value = -Infinity, max_value = Infinity, min_length = 1, max_length = 6000 } = option as Limits;
  if (choices?.length && !choices.some((choice) => choice.value === value)) {
    return `must be one of ${choices.map((choice) => choice.value).join(', ')}`;
  }
  if (typeof value === 'number' && (value < min_value || value > max_value)) {
    return `must be from ${min_value} to ${max_value}`;
  }
  return typeof value === 'string' ? lengthFault(value, min_length, max_length) : undefined;
}

/** Counts code points, which lets more through to the bot than UTF-16 units would. */
export function lengthFault(text: string, min: number, max: number): string | undefined {
  const { length } = [...text];
  return length < min || length > max ? `must be ${min} to ${max} characters long` : undefined;
}
