import { ApiError } from '../errors.ts';
import { memberPayload } from '../payloads.ts';
import type { Call } from './call.ts';

export function getMember({ world, params: [guildId = '', userId = ''] }: Call): object {
  const guild = world.guilds.get(guildId);
  if (guild?.state !== 'present') throw new ApiError('missingAccess', { injected: true });
  const member = guild.members.get(userId);
  // Asking is the only way for a bot to learn that someone has left.
  if (!member) throw new ApiError('unknownMember', { injected: true });
  return memberPayload(member.roleIds, member.user);
}
