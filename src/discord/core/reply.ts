import type { Game } from '../../services/games.ts';
import { isRefusal, type Refusal } from '../../services/refusal.ts';
import type { Form, View } from './views/view.ts';

/** What a handler returns. The router alone turns it into calls to Discord. A `note` follows in private. */
export type Reply =
  | Refusal
  /** `changed` are games whose own messages now lag. `more` follow as further private messages. */
  | { show: 'private' | 'public' | 'replace'; view: View; changed?: Game[]; more?: View[] }
  /** A public message that is edited later. `messageId` is null if the reply was deferred, and so could not be public. */
  | { show: 'lasting'; view: View; onPosted(messageId: string | null): Promise<void>; note?: View }
  | { show: 'form'; form: Form; changed?: Game[] }
  /** The response is the game's own message: the pressed one rewritten, or a new one that takes over from it. */
  | {
      show: 'gameInPlace' | 'gameAnew';
      game: Game;
      spentMessageId?: string;
      remind?: string;
      note?: View;
    };

/** Passes a refusal through, and makes a reply of anything else. */
export async function replyTo<Result extends object>(
  outcome: Promise<Result | Refusal>,
  reply: (result: Result) => Reply | Promise<Reply>,
): Promise<Reply> {
  const result = await outcome;
  return isRefusal(result) ? result : reply(result);
}

export function privately(view: View): Reply {
  return { show: 'private', view };
}

export function gameInPlace(game: Game): Reply {
  return { show: 'gameInPlace', game };
}

export function gameAnew(game: Game): Reply {
  return { show: 'gameAnew', game };
}
