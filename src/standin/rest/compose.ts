import { type APIEmbed, type APIMessageTopLevelComponent, MessageFlags as Flags } from 'discord-api-types/v10';
import { ApiError, refuseProblems } from '../errors.ts';
import { numberParts, type Path, partsOf, referencedFiles } from '../parts.ts';
import { messageProblems } from '../rules/message.ts';
import { problemIf } from '../rules/shape.ts';
import type { Attachment, Message, Origin } from '../types.ts';
import type { ChannelRecord, RoleRecord } from '../world/records.ts';
import type { World } from '../world/world.ts';
import type { Upload } from './body.ts';

const EDITABLE_FLAGS = Flags.SuppressEmbeds | Flags.IsComponentsV2;

export interface MessageBody {
  content?: string | null;
  embeds?: APIEmbed[] | null;
  components?: APIMessageTopLevelComponent[] | null;
  attachments?: { id: string | number; description?: string }[] | null;
  allowed_mentions?: { parse?: string[]; users?: string[]; roles?: string[] } | null;
  flags?: number | null;
  nonce?: string | number | null;
  enforce_nonce?: boolean;
}

/** What a request asks to be written. */
export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
  /** Where the body sits in the request, for error paths. */
  readonly path?: Path;
}

export function blankMessage(world: World, channel: ChannelRecord, flags: number, origin?: Origin): Message {
  const privateTo = flags & Flags.Ephemeral ? origin?.memberId : undefined;
  return {
    id: world.nextId(),
    channelId: channel.id,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags: privateTo ? flags : flags & ~Flags.Ephemeral,
    privateTo,
    pinged: [],
    createdAt: world.now(),
    edits: 0,
    origin,
  };
}

export function newMessage(world: World, channel: ChannelRecord, draft: Draft, origin?: Origin): Message {
  const flags = (draft.body.flags ?? 0) & (Flags.Ephemeral | Flags.SuppressNotifications);
  const message = merge(world, blankMessage(world, channel, flags, origin), draft);
  return { ...message, pinged: pingsOf(message, channel, draft.body.allowed_mentions) };
}

export function editedMessage(world: World, message: Message, draft: Draft): Message {
  return { ...merge(world, message, draft), edits: message.edits + 1, editedAt: world.now() };
}

/** A field that is left out stays as it was, and null clears it. */
function merge(world: World, old: Message, draft: Draft): Message {
  const { body } = draft;
  const message: Message = {
    ...old,
    content: body.content === undefined ? old.content : (body.content ?? '').trim(),
    embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
    components: body.components === undefined ? old.components : (body.components ?? []),
    attachments: mergeFiles(world, old.attachments, draft),
    flags: (old.flags & ~EDITABLE_FLAGS & ~Flags.Loading) | ((body.flags ?? old.flags) & EDITABLE_FLAGS),
  };
  if (!world.settings.checks) return message;

  const losesV2 = (old.flags & ~message.flags & Flags.IsComponentsV2) !== 0;
  refuseProblems(problemIf(losesV2, ['flags'], 'MESSAGE_CANNOT_REMOVE_COMPONENTS_V2_FLAG', 'It stays'), draft.path);
  refuseProblems(messageProblems(message), draft.path);
  const { content, embeds, components, flags } = message;
  const shown = flags & Flags.IsComponentsV2 ? referencedFiles(components, embeds) : undefined;
  const attachments = message.attachments.filter(({ filename }) => shown?.includes(filename) ?? true);
  if (content.length + embeds.length + components.length + attachments.length === 0) throw new ApiError('emptyMessage');
  numberParts(components);
  return { ...message, attachments };
}

function mergeFiles(world: World, old: readonly Attachment[], { body, uploads, path }: Draft): Attachment[] {
  const attach = ({ filename, contentType, bytes }: Upload, description?: string): Attachment => {
    return { id: world.nextId(), filename, contentType, bytes, description };
  };
  if (body.attachments === undefined) return [...old, ...uploads.map((upload) => attach(upload))];
  return (body.attachments ?? []).flatMap(({ id, description }, index) => {
    const upload = uploads.find(({ slot }) => slot === String(id));
    const file = upload ? attach(upload, description) : old.find((kept) => kept.id === id);
    refuseProblems(problemIf(!file, ['attachments', index], 'ATTACHMENT_NOT_FOUND', 'No such file'), path);
    return file ?? [];
  });
}

function pingsOf(message: Message, channel: ChannelRecord, given: MessageBody['allowed_mentions']): string[] {
  if (message.flags & Flags.SuppressNotifications) return [];
  const allowed = given ?? { parse: message.origin ? ['users'] : ['users', 'roles', 'everyone'] };
  const text = [message.content, ...partsOf(message.components).map((part) => part.content)].join('\n');
  const mentioned = (kind: 'users' | 'roles', pattern: RegExp): string[] =>
    (text.match(pattern) ?? []).filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));

  const pinged = mentioned('users', /(?<=<@!?)\d+(?=>)/g);
  const mayMentionAll = channel.botMay('MentionEveryone');
  const isPingable = (role?: RoleRecord): boolean => role !== undefined && (role.mentionable || mayMentionAll);
  pinged.push(...mentioned('roles', /(?<=<@&)\d+(?=>)/g).filter((id) => isPingable(channel.guild.roles.get(id))));
  if (mayMentionAll && allowed.parse?.includes('everyone') && /@(everyone|here)/.test(text)) pinged.push('everyone');
  return [...new Set(pinged)].filter((id) => !message.privateTo || id === message.privateTo);
}
