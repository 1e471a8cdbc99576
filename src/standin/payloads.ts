import { type APIUser, ChannelType, OverwriteType, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Message } from './types.ts';
import type { Interaction } from './world/interaction.ts';
import type { ChannelRecord, GuildRecord, MemberRecord, RoleRecord } from './world/records.ts';
import type { WorldState } from './world/state.ts';

const LONG_AGO = '2024-01-01T00:00:00.000Z';

export function memberPayload(roleIds: Iterable<string>, user?: APIUser, permissions?: bigint): object {
  return {
    user,
    permissions: permissions?.toString(),
    nick: null,
    roles: [...roleIds],
    joined_at: LONG_AGO,
    deaf: false,
    mute: false,
    flags: 0,
  };
}

export function rolePayload({ id, name, position, permissions, managed, mentionable }: RoleRecord): object {
  return { id, name, position, permissions: String(permissions), managed, mentionable, hoist: false, flags: 0 };
}

export function channelPayload(channel: ChannelRecord, bot: APIUser): object {
  const { id, name, parent, state, deniedToBot } = channel;
  const guild_id = channel.guild.id;
  if (!parent) {
    const permission_overwrites = [
      ...(deniedToBot ? [denial(bot.id, deniedToBot)] : []),
      ...channel.hiddenFrom.map((memberId) => denial(memberId, PermissionFlagsBits.ViewChannel)),
      ...[...channel.allowedToRoles].map(([id, bits]) => ({
        id,
        type: OverwriteType.Role,
        allow: `${bits}`,
        deny: '0',
      })),
    ];
    return { id, name, guild_id, type: ChannelType.GuildText, position: 0, parent_id: null, permission_overwrites };
  }
  const thread_metadata = {
    archived: state !== 'open',
    locked: state === 'locked',
    auto_archive_duration: 1440,
    archive_timestamp: LONG_AGO,
  };
  const type = channel.isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread;
  return { id, name, guild_id, type, parent_id: parent.id, thread_metadata };
}

function denial(memberId: string, permissions: bigint): object {
  return { id: memberId, type: OverwriteType.Member, allow: '0', deny: String(permissions) };
}

export function guildPayload(guild: GuildRecord, bot: APIUser): object {
  const open = guild.channels.filter(({ state, shutsOutBot }) => state === 'open' && !shutsOutBot);
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    joined_at: new Date(guild.botJoinedAt ?? LONG_AGO).toISOString(),
    system_channel_id: guild.systemChannel?.id ?? null,
    preferred_locale: 'en-US',
    features: [],
    emojis: [],
    roles: [guild.everyone, ...guild.roles.values()].map(rolePayload),
    owner_id: guild.ownerId,
    member_count: guild.members.size + 1,
    // Without the privileged members intent, a bot is sent only itself.
    members: [memberPayload([guild.botRole.id], bot)],
    channels: open.filter(({ parent }) => !parent).map((channel) => channelPayload(channel, bot)),
    threads: open.filter(({ parent }) => parent).map((thread) => channelPayload(thread, bot)),
  };
}

export function messagePayload(world: WorldState, message: Message): object {
  const { origin, editedAt } = message;
  const guild = world.channels.get(message.channelId)?.guild;
  return {
    id: message.id,
    type: 0,
    channel_id: message.channelId,
    author: world.botUser,
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    flags: message.flags,
    attachments: message.attachments.map(({ id, filename, description, contentType, bytes }) => {
      const url = `attachment://${filename}`;
      return { id, filename, description, content_type: contentType, size: bytes.length, url, proxy_url: url };
    }),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    webhook_id: origin && world.botUser.id,
    application_id: origin && world.botUser.id,
    interaction_metadata: origin && {
      id: origin.interactionId,
      type: origin.type,
      user: guild?.members.get(origin.memberId)?.user,
      authorizing_integration_owners: { 0: guild?.id },
    },
  };
}

export function interactionPayload(
  world: WorldState,
  interaction: Interaction,
  member: MemberRecord,
  data: object,
): object {
  const { channel, origin } = interaction;
  const source = world.messages.get(interaction.sourceId);
  return {
    id: origin.interactionId,
    application_id: world.botUser.id,
    type: origin.type,
    token: interaction.token,
    version: 1,
    data,
    message: source && messagePayload(world, source),
    guild_id: channel.guild.id,
    guild: { id: channel.guild.id, locale: 'en-US', features: [] },
    guild_locale: 'en-US',
    channel_id: channel.id,
    channel: channelPayload(channel, world.botUser),
    member: memberPayload(member.roleIds, member.user, member.permissions),
    locale: member.locale,
    app_permissions: String(channel.botPermissions),
    entitlements: [],
    authorizing_integration_owners: { 0: channel.guild.id },
    context: 0,
    attachment_size_limit: world.settings.attachmentSizeLimit,
  };
}
