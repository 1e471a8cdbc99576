import { ComponentType, MessageFlags, InteractionResponseType as Response } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Problem } from '../errors.ts';
import { embedTexts, partsOf, referencedFiles } from '../parts.ts';
import type { Message } from '../types.ts';
import { choicesShape } from './commands.ts';
import { duplicateIds, messageComponent, modal } from './components.ts';
import { allDifferent, integer, problemIf, rule, text } from './shape.ts';

const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  color: integer(0, 0xffffff),
  fields: z
    .array(z.object({ name: text(0, 256), value: text(0, 1024) }))
    .max(25)
    .nullish(),
  footer: z.object({ text: text(0, 2048) }).nullish(),
  author: z.object({ name: text(0, 256) }).nullish(),
  image: z.object({ url: z.string() }).nullish(),
  thumbnail: z.object({ url: z.string() }).nullish(),
});

const ids = z.array(z.string().regex(/^\d+$/)).max(100).nullish();
const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: ids, roles: ids })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    rule('MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE', 'A kind named in parse cannot also have a list of ids'),
  );

export const messageShape = z.object({
  content: text(0, 2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(messageComponent).nullish(),
  attachments: z
    .array(z.object({ id: z.union([z.string(), z.int()]), description: text(0, 1024).nullish() }))
    .max(10)
    .refine((list) => allDifferent(list.map(({ id }) => String(id))), rule('ATTACHMENT_DUPLICATED', 'Listed twice'))
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: integer(0, 2 ** 31 - 1),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
});

export const callbackShape = z.discriminatedUnion('type', [
  z.object({ type: z.literal(Response.ChannelMessageWithSource), data: messageShape }),
  z.object({
    type: z.literal(Response.DeferredChannelMessageWithSource),
    data: z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).nullish(),
  }),
  z.object({ type: z.literal(Response.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Response.UpdateMessage), data: messageShape }),
  z.object({ type: z.literal(Response.Modal), data: modal }),
  z.object({
    type: z.literal(Response.ApplicationCommandAutocompleteResult),
    data: z.object({ choices: choicesShape }),
  }),
]);

/** The rules that hold over a whole message, and so can only be judged once an edit is merged in. */
export function messageProblems(message: Message): Problem[] {
  const filenames = message.attachments.map(({ filename }) => filename);
  const missing = referencedFiles(message.components, message.embeds).filter((name) => !filenames.includes(name));
  const embedLength = message.embeds.flatMap(embedTexts).join('').length;
  return [
    ...(message.flags & MessageFlags.IsComponentsV2 ? v2Problems(message) : classicProblems(message)),
    ...duplicateIds(message.components),
    ...problemIf(embedLength > 6000, ['embeds'], 'MAX_EMBED_SIZE_EXCEEDED', 'Embeds hold at most 6000 characters'),
    ...problemIf(filenames.length > 10, ['attachments'], 'BASE_TYPE_BAD_LENGTH', 'At most 10 files'),
    ...problemIf(missing.length > 0, ['attachments'], 'ATTACHMENT_NOT_FOUND', `Not attached: ${missing.join(', ')}`),
  ];
}

function classicProblems({ components }: Message): Problem[] {
  const needsFlag = components.some(({ type }) => type !== ComponentType.ActionRow);
  return [
    ...problemIf(components.length > 5, ['components'], 'BASE_TYPE_BAD_LENGTH', 'At most 5 rows'),
    ...problemIf(needsFlag, ['components'], 'BASE_TYPE_CHOICES', 'Only rows are allowed without IS_COMPONENTS_V2'),
  ];
}

function v2Problems({ components, content, embeds }: Message): Problem[] {
  const parts = partsOf(components);
  const length = parts.reduce((sum, part) => sum + (part.content?.length ?? 0), 0);
  const legacy = 'MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2';
  return [
    ...problemIf(content !== '', ['content'], legacy, 'Not allowed with IS_COMPONENTS_V2'),
    ...problemIf(embeds.length > 0, ['embeds'], legacy, 'Not allowed with IS_COMPONENTS_V2'),
    ...problemIf(parts.length > 40, ['components'], 'COMPONENT_MAX_TOTAL_EXCEEDED', 'At most 40 components in all'),
    ...problemIf(length > 4000, ['components'], 'COMPONENT_TEXT_SIZE_EXCEEDED', 'At most 4000 characters in all'),
  ];
}
