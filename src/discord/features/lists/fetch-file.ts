import { DefaultRestOptions } from 'discord.js';
import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import { SECOND } from '../../../game/time.ts';
import type { FileFault } from '../../../services/lists/files/fault.ts';
import type { Refusal } from '../../../services/refusal.ts';

const ATTACHMENT_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT_MS = 15 * SECOND;

/** discord.js passes on whatever address an interaction holds, and the bot must not be sent to just any. */
export function mayFetch(url: string, apiUrl: string): boolean {
  if (!URL.canParse(url)) return false;
  const { origin, href } = new URL(url);
  const origins =
    apiUrl === DefaultRestOptions.api ? ATTACHMENT_ORIGINS : [...ATTACHMENT_ORIGINS, new URL(apiUrl).origin];
  // A `blob:` address, or one with a password, has an origin that it does not start with.
  return origins.includes(origin) && href.startsWith(`${origin}/`);
}

/** It sends no token and follows no redirect, and stops at the limit whatever size was claimed. */
export async function fetchFile(
  { url, size }: { url: string; size: number },
  apiUrl: string,
  timeoutMs = TIMEOUT_MS,
): Promise<Buffer | Refusal> {
  if (size > LIST_LIMITS.fileBytes) return refuse('tooLarge');
  if (!mayFetch(url, apiUrl)) return refuse('foreignHost');
  try {
    const { status, body } = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) });
    if (status !== 200 || !body) {
      await body?.cancel();
      return refuse('notFetched');
    }
    const pieces: Uint8Array[] = [];
    let received = 0;
    for await (const piece of body) {
      received += piece.length;
      if (received > LIST_LIMITS.fileBytes) return refuse('tooLarge');
      pieces.push(piece);
    }
    // A download that was cut short would make a shorter list.
    return received < size ? refuse('notFetched') : Buffer.concat(pieces);
  } catch {
    return refuse('notFetched');
  }
}

function refuse(fault: FileFault): Refusal {
  return { refused: 'badListFile', fault };
}
