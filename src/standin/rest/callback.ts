import {
  type APIModalInteractionResponseCallbackData,
  InteractionType,
  MessageFlags,
  InteractionResponseType as Response,
} from 'discord-api-types/v10';
import { ApiError, refuseProblems } from '../errors.ts';
import { numberParts } from '../parts.ts';
import { messagePayload } from '../payloads.ts';
import { modalProblems } from '../rules/components.ts';
import { problemIf } from '../rules/shape.ts';
import type { Message, Outcome } from '../types.ts';
import type { Interaction } from '../world/interaction.ts';
import type { World } from '../world/world.ts';
import { edit, post, requireReachable, requireUnlocked, requireUploadsAllowed } from './access.ts';
import type { Call } from './call.ts';
import { blankMessage, type Draft, newMessage } from './compose.ts';

const ILLEGAL: Partial<Record<InteractionType, Response[]>> = {
  [InteractionType.ApplicationCommand]: [Response.DeferredMessageUpdate, Response.UpdateMessage],
  [InteractionType.ModalSubmit]: [Response.Modal],
};

/** An interaction's first response. If it is refused, the bot may send another. */
export function callback({ world, params: [id, token = ''], query, body, uploads }: Call): object | undefined {
  const interaction = world.interactions.get(token);
  if (!interaction || interaction.origin.interactionId !== id) throw new ApiError('unknownInteraction');
  if (interaction.isAcknowledged) throw new ApiError('alreadyAcknowledged');
  if (interaction.isTooLate) throw new ApiError('unknownInteraction', { injected: interaction.wasDelayed });
  requireReachable(interaction.channel);
  requireUnlocked(interaction.channel, 'lockedOnCallback');
  requireUploadsAllowed(interaction.channel, uploads);

  const { type, data } = body as { type: Response; data?: object };
  const wantsSuggestions = interaction.origin.type === InteractionType.ApplicationCommandAutocomplete;
  const givesSuggestions = type === Response.ApplicationCommandAutocompleteResult;
  const isIllegal =
    wantsSuggestions !== givesSuggestions || (ILLEGAL[interaction.origin.type]?.includes(type) ?? false);
  refuseProblems(problemIf(isIllegal, ['type'], 'BASE_TYPE_CHOICES', 'Not a response to this kind of interaction'));
  const [kind, message, more] = respond(world, interaction, type, { body: data ?? {}, uploads, path: ['data'] });
  interaction.isAcknowledged = true;
  interaction.originalId = message?.id;
  interaction.report(kind, message, more);

  if (query.get('with_response') !== 'true') return undefined;
  return {
    interaction: {
      id,
      type: interaction.origin.type,
      response_message_id: message?.id,
      response_message_loading: message && (message.flags & MessageFlags.Loading) !== 0,
      response_message_ephemeral: message && message.privateTo !== undefined,
    },
    resource: { type, message: message && kind !== 'deferred' ? messagePayload(world, message) : undefined },
  };
}

function respond(
  world: World,
  interaction: Interaction,
  type: Response,
  draft: Draft,
): [Outcome['kind'], Message?, Pick<Outcome, 'form' | 'suggestions'>?] {
  const { channel, origin, sourceId } = interaction;
  switch (type) {
    case Response.ChannelMessageWithSource:
      return ['message', post(world, channel, newMessage(world, channel, draft, origin))];
    case Response.DeferredChannelMessageWithSource: {
      const flags = (draft.body.flags ?? 0) | MessageFlags.Loading;
      return ['deferred', post(world, channel, blankMessage(world, channel, flags, origin))];
    }
    case Response.DeferredMessageUpdate:
      return ['deferred', world.messages.get(sourceId)];
    case Response.UpdateMessage:
      return ['update', edit(world, channel, world.messages.require(sourceId), draft)];
    case Response.ApplicationCommandAutocompleteResult:
      return ['suggestions', undefined, { suggestions: (draft.body as { choices: Outcome['suggestions'] }).choices }];
    default: {
      const { custom_id, title, components } = draft.body as APIModalInteractionResponseCallbackData;
      if (world.settings.checks) refuseProblems(modalProblems(components), draft.path);
      numberParts(components);
      const opened = { channelId: channel.id, memberId: origin.memberId, sourceId };
      return ['form', undefined, { form: { customId: custom_id, title, components, ...opened } }];
    }
  }
}
