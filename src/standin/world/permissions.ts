import { PermissionFlagsBits as Bits } from 'discord-api-types/v10';

export type PermissionName = keyof typeof Bits;

export function bitsOf(names: readonly PermissionName[]): bigint {
  return names.reduce((bits, name) => bits | Bits[name], 0n);
}

export const ALL_PERMISSIONS = Object.values(Bits).reduce((bits, bit) => bits | bit, 0n);

const NEED_SEND = bitsOf(['EmbedLinks', 'AttachFiles', 'MentionEveryone']);

/** What everyone, the bot included, may do in a new server. */
export const EVERYDAY_PERMISSIONS =
  NEED_SEND |
  bitsOf(['ViewChannel', 'SendMessages', 'SendMessagesInThreads', 'ReadMessageHistory', 'UseApplicationCommands']);

/** Losing sight of a channel takes everything with it, and losing `send` takes what a message could carry. */
export function effectivePermissions(granted: bigint, denied: bigint, send: PermissionName): bigint {
  const bits = (EVERYDAY_PERMISSIONS | granted) & ~denied;
  if (!(bits & Bits.ViewChannel)) return 0n;
  return bits & Bits[send] ? bits : bits & ~NEED_SEND;
}
