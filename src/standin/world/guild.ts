import { GatewayDispatchEvents as Events, GatewayIntentBits } from 'discord-api-types/v10';
import { Member, type MemberOptions } from '../client/member.ts';
import { guildPayload } from '../payloads.ts';
import { Channel } from './channel.ts';
import { stableId } from './ids.ts';
import { EVERYDAY_PERMISSIONS } from './permissions.ts';
import type { GuildRecord, GuildState, RoleRecord } from './records.ts';
import { Role, type RoleOptions } from './role.ts';
import type { World } from './world.ts';

const BOT_ROLE_POSITION = 100;

export class Guild implements GuildRecord {
  readonly id: string;
  readonly name: string;
  /** By id. */
  readonly members = new Map<string, Member>();
  /** Threads and deleted channels too. */
  readonly channels: Channel[] = [];
  readonly roles = new Map<string, Role>();
  /** It has no permissions of its own until it is updated. */
  readonly botRole: Role;
  readonly everyone: RoleRecord;
  ownerId: string | undefined;
  /** Set it to have every file refused, as Discord does to some servers. */
  uploadsAreLimited = false;
  /** Set it for a server that requires two-factor authentication of moderators, which the bot's owner does not have. */
  hostLacksTwoFactor = false;
  systemChannel: Channel | undefined;
  /** Unset if that was long ago. */
  botJoinedAt: number | undefined;
  readonly #world: World;
  #state: GuildState = 'removed';

  constructor(world: World, { id, name }: { id?: string; name?: string }) {
    this.#world = world;
    this.id = id ?? stableId('guild', world.guilds.size);
    this.name = name ?? `Server ${world.guilds.size + 1}`;
    world.guilds.set(this.id, this);
    const plain = { position: 0, managed: false, mentionable: false };
    this.everyone = { id: this.id, name: '@everyone', permissions: EVERYDAY_PERMISSIONS, ...plain };
    this.botRole = this.addRole({ name: world.botUser.username, position: BOT_ROLE_POSITION, managed: true });
  }

  /** Whether the bot is in this server, and the server is up. */
  get state(): GuildState {
    return this.#state;
  }

  addChannel({ name = 'general' }: { name?: string } = {}): Channel {
    return new Channel(this.#world, this, name);
  }

  /** Unless a position is given, it is above the roles added before it, and below the bot's. */
  addRole(options: RoleOptions = {}): Role {
    return new Role(this, stableId('role', this.#world.rolesAdded++), { position: this.roles.size, ...options });
  }

  /** Makes the member the server's owner, who outranks every role. */
  handTo(owner: Member): void {
    this.ownerId = owner.id;
    this.announce(Events.GuildUpdate, { id: this.id, owner_id: owner.id });
  }

  addMember(options: MemberOptions): Member {
    const member = new Member(this.#world, this, options.id ?? stableId('member', this.#world.membersAdded++), options);
    this.members.set(member.id, member);
    this.#world.changes.announce({ kind: 'world' });
    return member;
  }

  removeBot(): void {
    this.#state = 'removed';
    this.announce(Events.GuildDelete, { id: this.id });
  }

  addBot({ longAgo = false }: { longAgo?: boolean } = {}): void {
    if (this.#state === 'removed' && !longAgo) this.botJoinedAt = this.#world.now();
    this.#state = 'present';
    this.announce(Events.GuildCreate, guildPayload(this, this.#world.botUser));
  }

  startOutage(): void {
    this.#state = 'unavailable';
    this.announce(Events.GuildDelete, { id: this.id, unavailable: true });
  }

  endOutage(): void {
    this.addBot();
  }

  /** Tells the bot, if it can hear of it, and any listener that something in this server changed. */
  announce(event: Events, data: object, intent = GatewayIntentBits.Guilds): void {
    if (this.#state === 'present' || event === Events.GuildDelete) {
      this.#world.gateway.dispatch({ guildId: this.id, event, data, intent });
    }
    this.#world.changes.announce({ kind: 'world' });
  }
}
