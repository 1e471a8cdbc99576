import { RESTJSONErrorCodes } from 'discord.js';
import { type CardFate, type HomeworkCard, loadCard, noteCardWritten } from '../../../services/homework/card.ts';
import { hasCode, isRefusedByDiscord } from '../../core/api.ts';
import { translatorOf } from '../../core/language.ts';
import type { JobHandler, JobRuntime } from '../../core/publisher/job-loop.ts';
import { renderView } from '../../core/render.ts';
import { cardView } from './views/card.ts';

/** Brings the card up to date, or posts it if the reply to the command never became it. */
export const writeHomeworkCard: JobHandler = async (runtime, job) => {
  const card = await loadCard(runtime.context, job);
  if (card) await noteCardWritten(runtime.context, job, card, await write(runtime, card));
};

/** The homework goes on without its card, through `/homework show`. After a refusal, the next change tries again. */
async function write({ api, context, logger, guild }: JobRuntime, card: HomeworkCard): Promise<CardFate | null> {
  if (!guild) return null;
  const { id, guildId, channelId, messageId } = card.homework;
  const payload = renderView(cardView(translatorOf(context, card.homework), card));
  // The reply may have become the card without the bot hearing of it, and a reply has no nonce.
  const cardId = messageId ?? (await api.findPosted(channelId, id));
  try {
    if (cardId === null) return { messageId: (await api.post(channelId, payload, id)).id };
    await api.edit(channelId, cardId, payload);
  } catch (err) {
    if (hasCode(err, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel)) return { cardGone: true };
    if (!isRefusedByDiscord(err)) throw err;
    logger.info({ err, guildId }, 'A homework’s card could not be written');
  }
  return cardId === null || cardId === messageId ? null : { messageId: cardId };
}
