import { GatewayDispatchEvents as Events } from 'discord-api-types/v10';
import { rolePayload } from '../payloads.ts';
import { bitsOf, type PermissionName } from './permissions.ts';
import type { GuildRecord, RoleRecord } from './records.ts';

export interface RoleOptions {
  name?: string;
  /** Higher is more senior. @everyone has 0, and the bot's role starts at 100. */
  position?: number;
  permissions?: readonly PermissionName[];
  /** It belongs to an integration, so nobody can give it. */
  managed?: boolean;
  mentionable?: boolean;
}

export class Role implements RoleRecord {
  readonly id: string;
  name = 'new role';
  position = 1;
  permissions = 0n;
  managed = false;
  mentionable = false;
  readonly #guild: GuildRecord;

  constructor(guild: GuildRecord, id: string, options: RoleOptions) {
    this.#guild = guild;
    this.id = id;
    this.#apply(options);
    guild.roles.set(id, this);
    guild.announce(Events.GuildRoleCreate, { guild_id: guild.id, role: rolePayload(this) });
  }

  /** What is left out stays as it is. */
  update(changes: RoleOptions): void {
    this.#apply(changes);
    this.#guild.announce(Events.GuildRoleUpdate, { guild_id: this.#guild.id, role: rolePayload(this) });
  }

  delete(): void {
    const guild = this.#guild;
    guild.roles.delete(this.id);
    for (const member of guild.members.values()) member.roleIds.delete(this.id);
    guild.announce(Events.GuildRoleDelete, { guild_id: guild.id, role_id: this.id });
  }

  #apply({ permissions, ...others }: RoleOptions): void {
    Object.assign(this, others, permissions && { permissions: bitsOf(permissions) });
  }
}
