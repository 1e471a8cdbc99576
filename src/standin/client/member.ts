import { type APIUser, GatewayDispatchEvents, InteractionType, PermissionFlagsBits } from 'discord-api-types/v10';
import { interactionPayload } from '../payloads.ts';
import type { Form, Message, Outcome } from '../types.ts';
import { Interaction } from '../world/interaction.ts';
import { ALL_PERMISSIONS, bitsOf, EVERYDAY_PERMISSIONS, type PermissionName } from '../world/permissions.ts';
import type { ChannelRecord, GuildRecord, MemberRecord, RoleRecord } from '../world/records.ts';
import type { World } from '../world/world.ts';
import { buttonData, type FormValues, formData, selectData } from './inputs.ts';
import { type MessageSource, messageOf } from './reading.ts';
import { commandData, type OptionValues } from './slash-command.ts';

export interface MemberOptions {
  /** The display name. */
  name: string;
  /** Give the id of a member of another server to make them the same person. */
  id?: string;
  locale?: string;
  /** On top of what everyone may do. */
  permissions?: readonly PermissionName[];
  roles?: readonly RoleRecord[];
  bot?: boolean;
}

export interface ActOptions {
  /** Skips what a Discord client checks: permissions, limits, disabled buttons. An unknown button is sent as a custom id. */
  force?: boolean;
}

/** A person at a Discord client. An action that the client would not allow rejects, and never reaches the bot. */
export class Member implements MemberRecord {
  readonly id: string;
  readonly guild: GuildRecord;
  readonly roleIds: Set<string>;
  name: string;
  locale: string;
  readonly #world: World;
  readonly #ownPermissions: bigint;
  readonly #isBot: boolean | undefined;

  constructor(
    world: World,
    guild: GuildRecord,
    id: string,
    { name, locale, permissions = [], roles = [], bot }: MemberOptions,
  ) {
    this.#world = world;
    this.#isBot = bot;
    this.id = id;
    this.guild = guild;
    this.name = name;
    this.locale = locale ?? 'en-US';
    this.roleIds = new Set(roles.map((role) => role.id));
    this.#ownPermissions = EVERYDAY_PERMISSIONS | bitsOf(permissions);
  }

  get permissions(): bigint {
    let bits = this.#ownPermissions;
    for (const id of this.roleIds) bits |= this.guild.roles.get(id)?.permissions ?? 0n;
    return bits & PermissionFlagsBits.Administrator || this.guild.ownerId === this.id ? ALL_PERMISSIONS : bits;
  }

  get user(): APIUser {
    const { id, name } = this;
    return {
      id,
      username: `user${id.slice(-9)}`,
      discriminator: '0',
      global_name: name,
      avatar: null,
      bot: this.#isBot,
    };
  }

  /** `line` is the command with any subcommand, such as `character create`. */
  async command(
    channel: ChannelRecord,
    line: string,
    values: OptionValues = {},
    options?: ActOptions,
  ): Promise<Outcome> {
    const data = commandData(this.#world, this, line, values, { force: options?.force ?? false });
    return this.#send(InteractionType.ApplicationCommand, channel.id, data, { command: line });
  }

  /** Types in the option named last in `values`. The outcome has the bot's `suggestions`. */
  async suggest(channel: ChannelRecord, line: string, values: OptionValues): Promise<Outcome> {
    const data = commandData(this.#world, this, line, values, { force: false, focused: Object.keys(values).at(-1) });
    return this.#send(InteractionType.ApplicationCommandAutocomplete, channel.id, data, { command: line });
  }

  /** `button` is a custom id, a label or the start of one. */
  async press(on: MessageSource, button: string, options?: ActOptions): Promise<Outcome> {
    const message = this.#reach(on);
    const data = buttonData(message, button, options?.force ?? false);
    return this.#send(InteractionType.MessageComponent, message.channelId, data, { sourceId: message.id });
  }

  /** Uses the message's first select menu, or the one with `customId`. */
  async select(on: MessageSource, values: string[], options?: ActOptions & { customId?: string }): Promise<Outcome> {
    const message = this.#reach(on);
    const data = selectData(message, values, options?.customId, options?.force ?? false);
    return this.#send(InteractionType.MessageComponent, message.channelId, data, { sourceId: message.id });
  }

  async submit(opened: Form | Outcome | undefined, values: FormValues, options?: ActOptions): Promise<Outcome> {
    const form = opened && 'kind' in opened ? opened.form : opened;
    if (!form) throw new Error('Expected a form, but the bot opened none.');
    if (form.memberId !== this.id) throw new Error(`That form was not opened for ${this.name}.`);
    const data = formData(form, values, options?.force ?? false);
    return this.#send(InteractionType.ModalSubmit, form.channelId, data, { sourceId: form.sourceId });
  }

  #reach(source: MessageSource): Message {
    const message = messageOf(source);
    if (message.privateTo && message.privateTo !== this.id) throw new Error(`${this.name} cannot see that message.`);
    if (!this.#world.messages.get(message.id)) throw new Error('That message has been deleted.');
    return message;
  }

  #send(
    type: InteractionType,
    channelId: string,
    data: object,
    { command, sourceId }: { command?: string; sourceId?: string },
  ): Promise<Outcome> {
    const world = this.#world;
    const channel = world.channels.get(channelId);
    if (channel?.guild !== this.guild || channel.state === 'deleted') {
      throw new Error(`${this.name} cannot see that channel.`);
    }
    const origin = { interactionId: world.nextId(), type, memberId: this.id, command };
    const interaction = new Interaction(world, channel, origin, sourceId);
    world.interactions.set(interaction.token, interaction);
    const outcome = interaction.awaitResponse();
    const isHeard =
      this.guild.state === 'present' &&
      world.gateway.dispatch({
        guildId: this.guild.id,
        event: GatewayDispatchEvents.InteractionCreate,
        data: interactionPayload(world, interaction, this, data),
      });
    if (!isHeard) {
      interaction.wasDelayed = true;
      interaction.report('unanswered');
    }
    return outcome;
  }
}
