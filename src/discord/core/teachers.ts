import { PermissionFlagsBits } from 'discord.js';
import { findTeacherRole } from '../../services/admin/settings.ts';
import type { Presser } from '../../services/presser.ts';
import type { Control } from './control.ts';
import type { Reply } from './reply.ts';
import type { Request } from './request.ts';

/** A teacher has Manage Server, or the role named in the settings. */
export async function isTeacher({ context, actor, memberPermissions, roleIds }: Request): Promise<boolean> {
  if (memberPermissions?.has(PermissionFlagsBits.ManageGuild)) return true;
  const roleId = roleIds.length > 0 ? await findTeacherRole(context, actor.guildId) : null;
  return roleId !== null && roleIds.includes(roleId);
}

/** Discord cannot hide a command by role, and a role can be taken away before a button is pressed: check both. */
export async function ifTeacher(request: Request, act: () => Promise<Reply> | Reply): Promise<Reply> {
  return (await isTeacher(request)) ? act() : { refused: 'onlyTeachers' };
}

export function forTeachers(control: Control): Control {
  return (request, ...pressed) => ifTeacher(request, () => control(request, ...pressed));
}

export async function presserOf(request: Request): Promise<Presser> {
  const moderator = request.memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false;
  return { ...request.actor, moderator, teacher: await isTeacher(request) };
}
