import {
  AllowedMentionsTypes,
  type APIAllowedMentions,
  type APIButtonComponent,
  type APIComponentInContainer,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RawFile,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from 'discord.js';
import { MAX_ANSWER_LENGTH } from '../../game/questions/read-answer.ts';
import type { Button, Download, Form, Part, Picture, View } from './views/view.ts';

const MAX_ALT_LENGTH = 1024;

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface Payload {
  body: RESTPostAPIChannelMessageJSONBody & { flags: number };
  files: RawFile[];
}

/** The bytes behind each picture and download that is to be attached. */
export type Uploads = ReadonlyMap<Part, Buffer>;

export function isAttachment(part: Part): part is Picture | Download {
  return typeof part === 'object' && part !== null && 'name' in part;
}

/** Turns a view into a Components V2 message. An attachment with no upload gives way to text. */
export function renderView(view: View, uploads?: Uploads): Payload {
  const files: RawFile[] = [];
  const components = view.parts.flatMap((part): APIComponentInContainer[] => {
    if (!part) return [];
    if (typeof part === 'string') return [{ type: ComponentType.TextDisplay, content: part }];
    if (Array.isArray(part)) {
      const buttons = part.filter((button) => !!button).map(renderButton);
      return buttons.length > 0 ? [{ type: ComponentType.ActionRow, components: buttons }] : [];
    }
    if (part.type === 'divider') return [{ type: ComponentType.Separator }];

    const data = uploads?.get(part);
    if (!data) return part.fallback ? [{ type: ComponentType.TextDisplay, content: part.fallback }] : [];
    const name = part.type === 'picture' ? `${part.name}.webp` : part.name;
    const media = { url: `attachment://${name}` };
    files.push({ name, data });
    if (part.type === 'download') return [{ type: ComponentType.File, file: media }];
    return [{ type: ComponentType.MediaGallery, items: [{ media, description: part.alt.slice(0, MAX_ALT_LENGTH) }] }];
  });
  return {
    files,
    body: {
      flags: MessageFlags.IsComponentsV2,
      components: [{ type: ComponentType.Container, accent_color: view.accent, components }],
      allowed_mentions: allowedMentionsOf(view),
      // Listed on every write, so that an edit drops the files of the message it replaces.
      attachments: files.map(({ name }, id) => ({ id: String(id), filename: name })),
    },
  };
}

function allowedMentionsOf({ ping, pingRole }: View): APIAllowedMentions {
  const members = ping ? { users: [ping].flat() } : { parse: [] };
  if (!pingRole?.roleId) return members;
  const { guildId, roleId } = pingRole;
  return { ...members, ...(roleId === guildId ? { parse: [AllowedMentionsTypes.Everyone] } : { roles: [roleId] }) };
}

/** Discord does not promise that an edit notifies nobody. */
export function withoutRolePing({ body, files }: Payload): Payload {
  const users = body.allowed_mentions?.users;
  return { files, body: { ...body, allowed_mentions: users ? { users } : { parse: [] } } };
}

export function seenOnlyByOne({ body, files }: Payload): Payload {
  return { files, body: { ...body, flags: body.flags | MessageFlags.Ephemeral } };
}

export function renderForm({ id, title, text, fields }: Form): APIModalInteractionResponseCallbackData {
  const inputs = fields.map(
    ({ label, placeholder, optional, value, maxLength = MAX_ANSWER_LENGTH }, index): APILabelComponent => ({
      type: ComponentType.Label,
      label,
      component: {
        type: ComponentType.TextInput,
        custom_id: index === 0 ? 'value' : `value${index + 1}`,
        style: TextInputStyle.Short,
        placeholder,
        required: !optional,
        value: value?.slice(0, maxLength).trim() || undefined,
        max_length: maxLength,
      },
    }),
  );
  return {
    custom_id: id,
    title,
    components: text ? [{ type: ComponentType.TextDisplay, content: text }, ...inputs] : inputs,
  };
}

function renderButton(button: Button): APIButtonComponent {
  const { label, disabled } = button;
  const emoji = button.emoji ? { name: button.emoji } : undefined;
  const type = ComponentType.Button;
  // Written out twice, since spreading a shared part was most of the cost of rendering a board.
  if ('url' in button) return { type, label, emoji, disabled, style: ButtonStyle.Link, url: button.url };
  return { type, label, emoji, disabled, style: STYLES[button.style ?? 'secondary'], custom_id: button.id };
}
