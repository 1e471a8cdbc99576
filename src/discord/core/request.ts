import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type Guild,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type PermissionsBitField,
  RESTJSONErrorCodes,
  type User,
} from 'discord.js';
import { isVisible } from '../../game/character/names.ts';
import type { Translator } from '../../locales/translator.ts';
import type { Actor, Context } from '../../services/context.ts';
import { inServer } from '../../services/context.ts';
import { hasCode } from './api.ts';
import { translatorOf } from './language.ts';
import type { Thread } from './threads.ts';

export type HandledInteraction = ChatInputCommandInteraction | ButtonInteraction | ModalSubmitInteraction;

/** All that a handler knows about the interaction it serves. It holds on to none of it, as that is large. */
export interface Request {
  context: Context;
  actor: Actor;
  /** Words in the actor's language, or the one that the server has fixed. */
  t: Translator;
  /** The message whose button was pressed. `own` is private to the actor, or a reply to their command. */
  source: { id: string; private: boolean; own: boolean } | null;
  /** The server's roles and channels, as the gateway last gave them. */
  guild: Guild | undefined;
  botUserId: string;
  botPermissions: Readonly<PermissionsBitField>;
  memberPermissions: Readonly<PermissionsBitField> | null;
  /** The actor's, without @everyone. */
  roleIds: readonly string[];
  thread: Thread | undefined;
  /** This is a private thread that the bot has not been added to. */
  botIsShutOut: boolean;
  /** Whether another member is sure to see this channel. It asks Discord. */
  isVisibleTo(userId: string): Promise<boolean>;
  canAttach: boolean;
  /** In bytes, for each file. */
  attachmentLimit: number;
  /** Discord's own, unless the host has set another. */
  apiUrl: string;
}

export function requestOf(
  context: Context,
  interaction: HandledInteraction | AutocompleteInteraction,
  thread: Thread | undefined,
  at: number,
): Request {
  const { user, member, appPermissions, guild, channelId } = interaction;
  const message = interaction.isChatInputCommand() || interaction.isAutocomplete() ? null : interaction.message;
  const isPrivate = message?.flags.has(MessageFlags.Ephemeral) ?? false;
  return {
    context: inServer(context, interaction.guildId ?? ''),
    actor: {
      guildId: interaction.guildId ?? '',
      channelId: channelId ?? '',
      userId: user.id,
      displayName: displayNameOf(user, member),
      locale: interaction.locale,
      at,
    },
    t: translatorOf(context, { guildId: interaction.guildId ?? '', locale: interaction.locale }),
    source: message && {
      id: message.id,
      private: isPrivate,
      own: isPrivate || message.interactionMetadata?.user.id === user.id,
    },
    guild: guild ?? undefined,
    botUserId: interaction.client.user.id,
    botPermissions: appPermissions,
    memberPermissions: interaction.memberPermissions,
    roleIds: roleIdsOf(member, interaction.guildId),
    thread,
    // The gateway announces every private thread that the bot is in.
    botIsShutOut:
      thread?.isPrivate === true && !interaction.channel && !appPermissions.has(PermissionFlagsBits.ManageThreads),
    isVisibleTo: (userId) => isVisibleTo({ guild, channelId }, thread, userId),
    apiUrl: interaction.client.rest.options.api,
    canAttach: appPermissions.has(PermissionFlagsBits.AttachFiles),
    attachmentLimit: interaction.attachmentSizeLimit,
  };
}

function roleIdsOf(member: HandledInteraction['member'], guildId: string | null): string[] {
  const roles = member?.roles ?? [];
  return Array.isArray(roles) ? roles : [...roles.cache.keys()].filter((id) => id !== guildId);
}

async function isVisibleTo(
  { guild, channelId }: Pick<HandledInteraction, 'guild' | 'channelId'>,
  thread: Thread | undefined,
  userId: string,
): Promise<boolean> {
  const channel = guild?.channels.cache.get(thread?.parentId ?? channelId ?? '');
  if (!guild || !channel || thread?.isPrivate) return false;
  try {
    const member = await guild.members.fetch({ user: userId, cache: false });
    return channel.permissionsFor(member).has(PermissionFlagsBits.ViewChannel);
  } catch (error) {
    // Nothing is being hidden from someone who has left the server.
    return hasCode(error, RESTJSONErrorCodes.UnknownMember);
  }
}

/** The first of the member's own names that can be seen. A username always can. */
export function displayNameOf(
  user: User,
  member: { nickname: string | null } | { nick?: string | null } | null,
): string {
  // discord.js gives its own member object for a server it has cached, and Discord's for one it has not.
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return [nickname ?? '', user.displayName].find(isVisible) ?? user.username;
}
