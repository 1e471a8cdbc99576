// Members, channels and servers as the API and the gateway see them. The classes that a test acts through implement these.

import type { APIUser, GatewayDispatchEvents, GatewayIntentBits } from 'discord-api-types/v10';
import type { PermissionName } from './permissions.ts';

export type GuildState = 'present' | 'removed' | 'unavailable';
export type ChannelState = 'open' | 'archived' | 'locked' | 'deleted';

export interface GuildRecord {
  readonly id: string;
  readonly name: string;
  readonly state: GuildState;
  readonly systemChannel: ChannelRecord | undefined;
  readonly botJoinedAt: number | undefined;
  readonly uploadsAreLimited: boolean;
  readonly hostLacksTwoFactor: boolean;
  readonly members: ReadonlyMap<string, MemberRecord>;
  readonly channels: ChannelRecord[];
  /** By id, without @everyone and deleted ones. */
  readonly roles: Map<string, RoleRecord>;
  /** The managed role that the bot came with. */
  readonly botRole: RoleRecord;
  readonly everyone: RoleRecord;
  readonly ownerId: string | undefined;
  announce(event: GatewayDispatchEvents, data: object, intent?: GatewayIntentBits): void;
}

export interface ChannelRecord {
  readonly id: string;
  readonly name: string;
  readonly guild: GuildRecord;
  readonly parent: ChannelRecord | undefined;
  readonly state: ChannelState;
  readonly isPrivate: boolean;
  /** A private thread that the bot has not been added to. */
  readonly shutsOutBot: boolean;
  /** The ids of the members who may not view it. */
  readonly hiddenFrom: readonly string[];
  readonly deniedToBot: bigint;
  /** By role id: what its members may do here, beyond the role's own permissions. */
  readonly allowedToRoles: ReadonlyMap<string, bigint>;
  readonly botPermissions: bigint;
  readonly sendPermission: PermissionName;
  botMay(permission: PermissionName): boolean;
  reopen(): void;
}

export interface MemberRecord {
  readonly id: string;
  readonly name: string;
  readonly guild: GuildRecord;
  readonly user: APIUser;
  readonly locale: string;
  readonly roleIds: Set<string>;
  readonly permissions: bigint;
}

export interface RoleRecord {
  readonly id: string;
  readonly name: string;
  readonly position: number;
  readonly permissions: bigint;
  readonly managed: boolean;
  readonly mentionable: boolean;
}
