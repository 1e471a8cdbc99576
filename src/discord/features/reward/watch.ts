import { type Client, GatewayDispatchEvents as Dispatch } from 'discord.js';
import { inServer } from '../../../services/context.ts';
import { recheckRewards } from '../../../services/reward/rewards.ts';
import type { Runtime } from '../../core/runtime.ts';

/** Without the privileged members intent, the only member whose changes Discord sends is the bot. */
const ROLE_EVENTS = [Dispatch.GuildRoleUpdate, Dispatch.GuildRoleDelete, Dispatch.GuildMemberUpdate];

/** Has a reward's fault reported, and a mended one made good, as soon as it happens. Returns a function that stops it. */
export function watchRoles({ context, tasks }: Runtime, { ws }: Client): () => void {
  const recheck = ({ guild_id: guildId }: { guild_id: string }): void =>
    tasks.add(recheckRewards(inServer(context, guildId), guildId));
  for (const event of ROLE_EVENTS) ws.on(event, recheck);
  return () => {
    for (const event of ROLE_EVENTS) ws.off(event, recheck);
  };
}
