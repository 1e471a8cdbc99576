import type { DuelRecord } from '../services/records.ts';
import { gameAnew, type Reply } from './reply.ts';
import type { Request } from './request.ts';
import { elsewhereView } from './views/duel/prompts.ts';

/** Posts the board anew, but never in another channel while a second person needs to find it. */
export function boardReply({ actor }: Request, duel: DuelRecord): Reply {
  if (duel.computer || duel.channelId === actor.channelId) return gameAnew(duel);
  return { show: 'private', view: elsewhereView(duel), changed: [duel] };
}
