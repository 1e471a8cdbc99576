import { ComponentType, MessageFlags } from 'discord-api-types/v10';
import type { Attachment, Member, Message } from '../standin/index.ts';
import type { Part } from '../standin/types.ts';
import { readMarkup } from './markup.ts';
import type { Visitor } from './room.ts';
import { peopleIn, type Room, rolesOf } from './room.ts';

/** Sends what `viewer` sees, then each change to it, until the returned function is called. */
export function follow(room: Room, { member: viewer, channel }: Visitor, send: (event: object) => void): () => void {
  const { discord, clock } = room;
  const messages = channel.messagesFor(viewer).map((message) => pageMessage(room, viewer, message));
  const roleNames = (): string =>
    rolesOf(room, viewer)
      .map(({ name }) => name)
      .join(', ');
  let roles = roleNames();
  send({ kind: 'all', messages, roles, now: clock.now() });
  return discord.onChange((change) => {
    if (roles !== roleNames()) {
      roles = roleNames();
      send({ kind: 'roles', roles, now: clock.now() });
    }
    if (!('message' in change) || change.message.channelId !== channel.id || !isVisible(change.message, viewer)) return;
    send({ kind: change.kind, message: pageMessage(room, viewer, change.message), now: clock.now() });
  });
}

export function visibleMessage({ discord }: Room, viewer: Member, id: string): Message | undefined {
  const message = discord.message(id);
  return message && isVisible(message, viewer) ? message : undefined;
}

function isVisible({ privateTo }: Message, viewer: Member): boolean {
  return privateTo === undefined || privateTo === viewer.id;
}

function pageMessage(room: Room, viewer: Member, message: Message): object {
  const { id, createdAt, origin, attachments } = message;
  const locate = ({ id: file }: Attachment): string =>
    `/file?${new URLSearchParams({ member: viewer.id, message: id, file })}`;
  const text = message.content ? [{ type: ComponentType.TextDisplay, content: message.content }] : [];
  return {
    id,
    createdAt,
    isPrivate: message.privateTo !== undefined,
    isLoading: (message.flags & MessageFlags.Loading) !== 0,
    pingsViewer: message.edits === 0 && message.pinged.some((id) => id === viewer.id || viewer.roleIds.has(id)),
    used: origin?.command && { name: nameIn(room, origin.memberId), command: origin.command },
    components: withMarkup(room, [...text, ...message.components]),
    files: attachments.map((file) => ({ name: file.filename, size: file.bytes.length, url: locate(file) })),
  };
}

/** The components as the bot sent them, with each text display parsed. */
export function withMarkup(room: Room, components: readonly object[]): object[] {
  return (components as readonly Part[]).map(({ content, components: inner, ...part }) => ({
    ...part,
    markup: content && readMarkup(content, (id) => nameIn(room, id)),
    components: inner && withMarkup(room, inner),
  }));
}

function nameIn(room: Room, id: string): string {
  return [...peopleIn(room), ...room.channels, ...room.roles].find((named) => named.id === id)?.name ?? 'unknown';
}
