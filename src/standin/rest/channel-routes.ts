import { ApiError, refuseProblems } from '../errors.ts';
import { messagePayload } from '../payloads.ts';
import { problemIf } from '../rules/shape.ts';
import type { Message } from '../types.ts';
import type { ChannelRecord } from '../world/records.ts';
import { edit, post, requireMediaPermissions, requirePermission, requireReachable, requireUnlocked } from './access.ts';
import { type Call, draftOf } from './call.ts';
import { newMessage } from './compose.ts';

const USUAL_LIST_LENGTH = 50;
const LONGEST_LIST = 100;

function channelOf({ world, params: [channelId = ''] }: Call): ChannelRecord {
  const channel = world.channels.get(channelId);
  if (!channel) throw new ApiError('unknownChannel');
  requireReachable(channel);
  requirePermission(channel, 'ViewChannel');
  if (channel.shutsOutBot) throw new ApiError('missingAccess', { injected: true });
  return channel;
}

function writableChannelOf(call: Call): ChannelRecord {
  const channel = channelOf(call);
  requirePermission(channel, channel.sendPermission);
  requireMediaPermissions(channel, draftOf(call));
  return channel;
}

function messageIn(channel: ChannelRecord, { world, params: [, messageId] }: Call): Message {
  const message = world.messages.require(messageId);
  if (message.privateTo || message.channelId !== channel.id) throw new ApiError('unknownMessage');
  return message;
}

export function channelPost(call: Call): object {
  const { world } = call;
  const channel = writableChannelOf(call);
  requireUnlocked(channel, 'lockedThread');
  const draft = draftOf(call);
  const nonce = draft.body.nonce?.toString();
  const earlier = nonce && draft.body.enforce_nonce ? world.messages.withNonce(nonce, world.now()) : undefined;
  const message = earlier ?? post(world, channel, newMessage(world, channel, draft), nonce);
  return { ...messagePayload(world, message), nonce };
}

/** Newest first. Without Read Message History it is empty, and not refused. */
export function channelList(call: Call): object {
  const { world, query } = call;
  const channel = channelOf(call);
  const limit = Number(query.get('limit') ?? USUAL_LIST_LENGTH);
  const isInRange = Number.isInteger(limit) && limit >= 1 && limit <= LONGEST_LIST;
  refuseProblems(problemIf(!isInRange, ['limit'], 'NUMBER_TYPE_MAX', `Must be between 1 and ${LONGEST_LIST}`));
  if (!channel.botMay('ReadMessageHistory')) return [];
  const messages = world.messages.in(channel.id).filter(({ privateTo }) => !privateTo);
  return messages
    .slice(-limit)
    .reverse()
    .map((message) => messagePayload(world, message));
}

export function channelGet(call: Call): object {
  const channel = channelOf(call);
  requirePermission(channel, 'ReadMessageHistory');
  return messagePayload(call.world, messageIn(channel, call));
}

export function channelEdit(call: Call): object {
  const channel = writableChannelOf(call);
  return messagePayload(call.world, edit(call.world, channel, messageIn(channel, call), draftOf(call)));
}

export function channelDelete(call: Call): undefined {
  call.world.messages.delete(messageIn(channelOf(call), call), 'bot');
}
