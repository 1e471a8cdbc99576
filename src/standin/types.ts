import type {
  APIEmbed,
  APIMessageTopLevelComponent,
  APIModalInteractionResponseCallbackComponent,
  ButtonStyle,
  InteractionType,
} from 'discord-api-types/v10';

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
  readonly contentType: string;
  readonly bytes: Buffer;
}

/** One version of a message. An edit makes a new one, so pressing a button on an old version is a stale click. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  /** As the bot sent them: `attachment://name` names one of `attachments`. */
  readonly components: readonly APIMessageTopLevelComponent[];
  readonly attachments: readonly Attachment[];
  readonly flags: number;
  /** The id of the only member who sees it, if it is private. */
  readonly privateTo?: string;
  /** Who was notified when it was posted: member ids, role ids and `everyone`. */
  readonly pinged: readonly string[];
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly edits: number;
  /** The interaction it answers, unless it was posted straight to the channel. */
  readonly origin?: Origin;
}

export interface Origin {
  readonly interactionId: string;
  readonly type: InteractionType;
  readonly memberId: string;
  /** Such as `character create`. */
  readonly command?: string;
}

export interface Form {
  readonly customId: string;
  readonly title: string;
  readonly components: readonly APIModalInteractionResponseCallbackComponent[];
  readonly channelId: string;
  readonly memberId: string;
  /** The message whose component opened it. */
  readonly sourceId?: string;
}

export interface Button {
  readonly label: string;
  /** Link buttons have none. */
  readonly customId?: string;
  readonly emoji?: string;
  readonly style: ButtonStyle;
  readonly disabled: boolean;
}

/** The bot's first response to a member's action, and a way to see what it did afterwards. */
export interface Outcome {
  readonly interactionId: string;
  readonly kind: 'message' | 'update' | 'form' | 'suggestions' | 'deferred' | 'unanswered';
  /** The new, updated or still loading message, as the first response left it. */
  readonly message?: Message;
  readonly form?: Form;
  readonly suggestions?: readonly { name: string; value: string | number }[];
  readonly isPrivate: boolean;
  readonly tookMs: number;
  /** That message as it is now. */
  latest(): Message | undefined;
  followUps(): Message[];
  /** Waits out a deferral: gives the message once it is written, or the first follow-up. */
  completed(timeoutMs?: number): Promise<Message>;
}

export type RouteName =
  | 'gateway'
  | 'user'
  | 'application'
  | 'getCommands'
  | 'putCommands'
  | 'getMember'
  | 'giveRole'
  | 'takeRole'
  | 'callback'
  | 'followUp'
  | 'tokenGet'
  | 'tokenEdit'
  | 'tokenDelete'
  | 'channelPost'
  | 'channelList'
  | 'channelGet'
  | 'channelEdit'
  | 'channelDelete';

export interface RestRequest {
  readonly route: RouteName | 'unknown';
  readonly method: string;
  /** Without `/api/v10` or the query. */
  readonly path: string;
  readonly body: unknown;
  readonly at: number;
}

export interface Exchange extends RestRequest {
  readonly status: number;
  /** Discord's error code, and the whole error body, when it was refused. */
  readonly code?: number;
  readonly error?: object;
}

export type Change =
  | { readonly kind: 'posted' | 'edited' | 'deleted'; readonly message: Message }
  | { readonly kind: 'request'; readonly request: Exchange }
  | { readonly kind: 'commands' | 'gateway' | 'world' };

/** Any component, seen through the fields that the stand-in reads. */
export interface Part {
  type: number;
  id?: number | null;
  custom_id?: string;
  content?: string;
  label?: string;
  description?: string | null;
  style?: number;
  emoji?: { name?: string } | null;
  disabled?: boolean;
  required?: boolean;
  value?: string;
  min_length?: number;
  max_length?: number;
  min_values?: number;
  max_values?: number;
  options?: { value: string }[];
  media?: { url: string };
  file?: { url: string };
  items?: { media: { url: string }; description?: string | null }[];
  components?: readonly Part[];
  component?: Part;
  accessory?: Part;
}
