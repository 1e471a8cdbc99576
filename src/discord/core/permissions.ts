import { PermissionFlagsBits } from 'discord.js';
import type { BotPermission } from '../../services/refusal.ts';
import { privately, type Reply } from './reply.ts';
import type { Request } from './request.ts';
import { notInThreadView } from './views/notices.ts';

const NEEDED = {
  view: PermissionFlagsBits.ViewChannel,
  send: PermissionFlagsBits.SendMessages,
  sendInThreads: PermissionFlagsBits.SendMessagesInThreads,
} as const satisfies Record<BotPermission, bigint>;

/** What the invite link asks for. Without Attach Files, messages go without their pictures and files. */
export const INVITE_PERMISSIONS = Object.values(NEEDED).reduce(
  (all, bit) => all | bit,
  PermissionFlagsBits.AttachFiles,
);

/** A reply needs no permission, but a game's timers write to the channel. */
function missingPermissions(request: Request): BotPermission[] {
  const needed: BotPermission[] = ['view', request.thread ? 'sendInThreads' : 'send'];
  return needed.filter((permission) => !request.botPermissions.has(NEEDED[permission]));
}

export function gamesCanRun(request: Request): boolean {
  return !request.botIsShutOut && missingPermissions(request).length === 0;
}

export async function ifGamesCanRun(request: Request, start: () => Promise<Reply>): Promise<Reply> {
  if (request.botIsShutOut) return privately(notInThreadView(request.t, request.botUserId));
  const permissions = missingPermissions(request);
  return permissions.length > 0 ? { refused: 'missingPermissions', permissions } : start();
}

/** Discord names any role, but notifies only some. */
export function canPing({ guild, botPermissions }: Request, roleId: string): boolean {
  return (
    botPermissions.has(PermissionFlagsBits.MentionEveryone) || guild?.roles.cache.get(roleId)?.mentionable === true
  );
}
