import { type Guild, PermissionFlagsBits as May, PermissionsBitField, type Role } from 'discord.js';
import type { RewardRecord } from '../../../services/reward/rewards.ts';

/** Why a role is not being given. `refused` is Discord's own word, where nothing can be seen to be wrong. */
export const ROLE_FAULTS = ['deleted', 'managed', 'moderates', 'botMayNot', 'aboveBot', 'refused'] as const;
export type RoleFault = (typeof ROLE_FAULTS)[number];

/** Power over other members or the server, which nobody should earn by playing. */
const MODERATING = PermissionsBitField.resolve([
  May.Administrator,
  May.BanMembers,
  May.DeafenMembers,
  May.KickMembers,
  May.ManageChannels,
  May.ManageEvents,
  May.ManageGuild,
  May.ManageGuildExpressions,
  May.ManageMessages,
  May.ManageNicknames,
  May.ManageRoles,
  May.ManageThreads,
  May.ManageWebhooks,
  May.MentionEveryone,
  May.ModerateMembers,
  May.MoveMembers,
  May.MuteMembers,
  May.PinMessages,
  May.ViewAuditLog,
  May.ViewGuildInsights,
]);

/** Judged by what the gateway has sent, so it costs no request and draws no refusal from Discord. */
export function faultIn(guild: Guild | undefined, roleId: string): Exclude<RoleFault, 'refused'> | null {
  const [role, me] = [guild?.roles.cache.get(roleId), guild?.members.me];
  if (!guild || !me) return 'botMayNot';
  if (!role) return 'deleted';
  if (role.managed || role.id === guild.id) return 'managed';
  if (moderates(role)) return 'moderates';
  if (!me.permissions.has(May.ManageRoles)) return 'botMayNot';
  return role.editable ? null : 'aboveBot';
}

export function currentFault(guild: Guild | undefined, { roleId, fault }: RewardRecord): RoleFault | null {
  return faultIn(guild, roleId) ?? (fault === 'refused' ? fault : null);
}

/** Discord checks the bot's rank and not the admin's, who could otherwise hand out a role above their own. */
export function outranks(guild: Guild, userId: string, ownRoleIds: readonly string[], roleId: string): boolean {
  const isAbove = (own: string): boolean => guild.roles.cache.has(own) && guild.roles.comparePositions(own, roleId) > 0;
  return guild.ownerId === userId || ownRoleIds.some(isAbove);
}

/** In the server, beyond what everyone may do, or in any one channel. */
function moderates({ id, guild, permissions }: Role): boolean {
  let granted = permissions.bitfield & ~guild.roles.everyone.permissions.bitfield;
  for (const channel of guild.channels.cache.values()) {
    if (!channel.isThread()) granted |= channel.permissionOverwrites.cache.get(id)?.allow.bitfield ?? 0n;
  }
  return (granted & MODERATING) !== 0n;
}
