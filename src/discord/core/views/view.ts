import type { Translator } from '../../../locales/translator.ts';

/** The colour down a message's side says what kind of moment it is. */
export const ACCENT = {
  /** Whose turn it is. */
  seats: [0xed4245, 0x3b9dff],
  question: 0x1abc9c,
  waiting: 0x5865f2,
  character: 0x9b6bff,
  result: 0xf1c40f,
  right: 0x3ba55d,
  wrong: 0xe67e22,
  neutral: 0x80848e,
} as const;

export type Button = { label: string; emoji?: string; disabled?: boolean } & (
  | { id: string; style?: 'primary' | 'secondary' | 'success' | 'danger' }
  | { url: string }
);

/** `fallback` is shown where the picture cannot be drawn or attached. */
export interface Picture {
  type: 'picture';
  name: string;
  alt: string;
  fallback: string | null;
  draw(): Promise<Buffer>;
}

export interface Download {
  type: 'download';
  name: string;
  data: Buffer;
  /** Shown where files cannot be attached. */
  fallback: string;
}

/** A string is a block of text and an array a row of buttons. Anything empty is left out. */
export type Part = string | (Button | false)[] | Picture | Download | { type: 'divider' } | null | false;

export const DIVIDER: Part = { type: 'divider' };

/** A message, described apart from Discord's wire format. */
export interface View {
  accent: number;
  parts: Part[];
  /** No other member is ever notified, whatever the text holds. */
  ping?: string | string[];
  /** A role that the text names with `mentionRole`. It is notified when the message is first posted, and never again. */
  pingRole?: { guildId: string; roleId: string | null };
}

/** One line of typing. `value` is what it holds when the form opens. */
export interface Field {
  label: string;
  placeholder?: string;
  optional?: boolean;
  value?: string;
  /** For text, which may be longer than any number. */
  maxLength?: number;
}

/** Discord allows five parts, of which `text` is one. */
export interface Form {
  id: string;
  title: string;
  text?: string;
  fields: Field[];
}

export function download(t: Translator, name: string, data: Buffer): Download {
  return { type: 'download', name, data, fallback: `-# ${t('file.notAllowed')}` };
}

export function notice(text: string, ...buttons: (Button | false)[]): View {
  return { accent: ACCENT.neutral, parts: [text, buttons] };
}

/** A notice that pings the member whom a game is waiting for. */
export function nudge(userId: string, text: string, ...buttons: (Button | false)[]): View {
  return { ...notice(text, ...buttons), accent: ACCENT.waiting, ping: userId };
}
