import { GatewayDispatchEvents as Events, PermissionFlagsBits } from 'discord-api-types/v10';
import { channelPayload } from '../payloads.ts';
import type { Message } from '../types.ts';
import { stableId } from './ids.ts';
import { bitsOf, effectivePermissions, type PermissionName } from './permissions.ts';
import type { ChannelRecord, ChannelState, GuildRecord } from './records.ts';
import type { World } from './world.ts';

/** A text channel, or a thread when it has a parent. */
export class Channel implements ChannelRecord {
  readonly id: string;
  readonly name: string;
  readonly guild: GuildRecord;
  readonly parent: Channel | undefined;
  readonly isPrivate: boolean;
  readonly hiddenFrom: string[] = [];
  readonly allowedToRoles = new Map<string, bigint>();
  readonly #world: World;
  #shutsOutBot: boolean;
  #state: ChannelState = 'open';
  #denied = 0n;

  constructor(world: World, guild: GuildRecord, name: string, parent?: Channel, isPrivate = false) {
    this.#world = world;
    this.id = stableId('channel', world.channels.size);
    this.name = name;
    this.guild = guild;
    this.parent = parent;
    this.isPrivate = isPrivate;
    this.#shutsOutBot = isPrivate;
    world.channels.set(this.id, this);
    guild.channels.push(this);
    this.#announce(Events.ChannelCreate, Events.ThreadCreate);
  }

  get state(): ChannelState {
    return this.parent?.state === 'deleted' ? 'deleted' : this.#state;
  }

  get shutsOutBot(): boolean {
    return this.#shutsOutBot;
  }

  get deniedToBot(): bigint {
    return this.#denied | (this.parent?.deniedToBot ?? 0n);
  }

  get sendPermission(): PermissionName {
    return this.parent ? 'SendMessagesInThreads' : 'SendMessages';
  }

  get botPermissions(): bigint {
    return effectivePermissions(this.guild.botRole.permissions, this.deniedToBot, this.sendPermission);
  }

  botMay(permission: PermissionName): boolean {
    return (this.botPermissions & PermissionFlagsBits[permission]) !== 0n;
  }

  /** The bot hears nothing of a private thread but the interactions from it, and cannot write to it, until `addBot`. */
  addThread({ name = 'thread', isPrivate = false }: { name?: string; isPrivate?: boolean } = {}): Channel {
    return new Channel(this.#world, this.guild, name, this, isPrivate);
  }

  /** As a mention of the bot in a private thread does. */
  addBot(): void {
    this.#shutsOutBot = false;
    this.#announce(Events.ChannelCreate, Events.ThreadCreate);
  }

  /** Takes the bot out of a private thread. */
  removeBot(): void {
    this.#shutsOutBot = true;
  }

  hideFrom(member: { id: string }): void {
    this.hiddenFrom.push(member.id);
    this.#announce(Events.ChannelUpdate, Events.ThreadUpdate);
  }

  /** The gateway tells the bot of it. Members' own permissions do not follow it. */
  allowRole(role: { id: string }, ...permissions: PermissionName[]): void {
    this.allowedToRoles.set(role.id, bitsOf(permissions));
    this.#announce(Events.ChannelUpdate, Events.ThreadUpdate);
  }

  /** What this member sees here, oldest first; with no member, only what is public. */
  messagesFor(member?: { id: string }): Message[] {
    return this.#world.messages.in(this.id).filter(({ privateTo }) => !privateTo || privateTo === member?.id);
  }

  denyBot(...permissions: PermissionName[]): void {
    this.#denied |= bitsOf(permissions);
    this.#announce(Events.ChannelUpdate, Events.ThreadUpdate);
  }

  /** Undoes `denyBot`. */
  allowBot(...permissions: PermissionName[]): void {
    this.#denied &= ~bitsOf(permissions);
    this.#announce(Events.ChannelUpdate, Events.ThreadUpdate);
  }

  archive(): void {
    this.#setThreadState('archived');
  }

  lock(): void {
    this.#setThreadState('locked');
  }

  reopen(): void {
    this.#setThreadState('open');
  }

  delete(): void {
    this.#state = 'deleted';
    for (const channel of this.guild.channels.filter((other) => other === this || other.parent === this)) {
      for (const message of this.#world.messages.in(channel.id)) this.#world.messages.delete(message, 'fault');
    }
    this.#announce(Events.ChannelDelete, Events.ThreadDelete);
  }

  #setThreadState(state: ChannelState): void {
    if (!this.parent) throw new Error(`#${this.name} is not a thread.`);
    if (this.state === 'deleted') return;
    this.#state = state;
    this.#announce(Events.ChannelUpdate, Events.ThreadUpdate);
  }

  #announce(forChannel: Events, forThread: Events): void {
    if (this.#shutsOutBot) return;
    this.guild.announce(this.parent ? forThread : forChannel, channelPayload(this, this.#world.botUser));
  }
}
