import { PermissionFlagsBits } from 'discord-api-types/v10';
import { ApiError } from '../errors.ts';
import { memberPayload } from '../payloads.ts';
import type { MemberRecord, RoleRecord } from '../world/records.ts';
import type { Call } from './call.ts';

export function getMember(call: Call): object {
  const member = memberOf(call);
  return memberPayload(member.roleIds, member.user);
}

export function giveRole(call: Call): undefined {
  changeRoles(call, 'add');
}

export function takeRole(call: Call): undefined {
  changeRoles(call, 'delete');
}

function memberOf({ world, params: [guildId = '', userId = ''] }: Call): MemberRecord {
  const guild = world.guilds.get(guildId);
  if (guild?.state === 'unavailable') throw new ApiError('unavailable', { injected: true });
  if (guild?.state !== 'present') throw new ApiError('missingAccess', { injected: true });
  const member = guild.members.get(userId);
  // Asking is the only way for a bot to learn that someone has left.
  if (!member) throw new ApiError('unknownMember', { injected: true });
  return member;
}

/** The gateway tells a bot all about roles, so a refusal over one is its own mistake. A repeat succeeds. */
function changeRoles(call: Call, change: 'add' | 'delete'): void {
  const { guild, roleIds } = memberOf(call);
  const [, , roleId = ''] = call.params;
  const granted = guild.everyone.permissions | guild.botRole.permissions;
  const mayManage = (granted & (PermissionFlagsBits.ManageRoles | PermissionFlagsBits.Administrator)) !== 0n;
  if (!mayManage) throw new ApiError('missingPermissions');
  if (guild.hostLacksTwoFactor) throw new ApiError('twoFactorRequired', { injected: true });
  if (roleId === guild.id) throw new ApiError('invalidRole');
  const role = guild.roles.get(roleId);
  if (!role) throw new ApiError('unknownRole');
  if (role.managed || !isBelow(role, guild.botRole)) throw new ApiError('missingPermissions');
  roleIds[change](roleId);
  call.world.changes.announce({ kind: 'world' });
}

/** Of two in one position, the older is the higher. */
function isBelow(role: RoleRecord, other: RoleRecord): boolean {
  return role.position === other.position ? BigInt(role.id) > BigInt(other.id) : role.position < other.position;
}
