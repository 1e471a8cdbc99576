import { type Interaction, RESTJSONErrorCodes } from 'discord.js';
import { SECOND } from '../../game/time.ts';
import { StoreUnavailable } from '../../services/records.ts';
import { isRefusal } from '../../services/refusal.ts';
import { refusalView } from '../refusals.ts';
import { hasCode, isRefusedByDiscord } from './api.ts';
import { autocomplete } from './autocomplete.ts';
import { RateLimiter, SeenIds, TapGuard } from './guards.ts';
import type { Publisher } from './publisher/publisher.ts';
import { privately, type Reply } from './reply.ts';
import { type HandledInteraction, type Request, requestOf } from './request.ts';
import { Responder } from './responder.ts';
import { type Route, routeOf } from './routes.ts';
import type { Runtime } from './runtime.ts';
import type { Thread } from './threads.ts';
import { relativeTime } from './views/text.ts';
import { notice } from './views/view.ts';

/** Discord allows 3 seconds, and the way there and back takes some of them. */
const DEFER_AFTER_MS = 2 * SECOND;

const CONTENT_REFUSED = [
  RESTJSONErrorCodes.InvalidFormBodyOrContentType,
  RESTJSONErrorCodes.RequestEntityTooLarge,
  RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration,
];

type Outcome = 'done' | 'refused' | 'failed';

export interface Limits {
  /** Actions per member in ten seconds. 0 means no limit. */
  rateLimit: number;
  /** Whether the second tap of a double tap is ignored. Unless given, it is wherever there is a rate limit. */
  tapGuard?: boolean;
}

/** Runs each interaction's handler and answers Discord, whether the handler replies, refuses or throws. */
export class Router {
  readonly #runtime: Runtime;
  readonly #publisher: Publisher;
  readonly #limiter: RateLimiter;
  readonly #taps: TapGuard | undefined;
  readonly #seen = new SeenIds();
  #closing = false;

  constructor(runtime: Runtime, publisher: Publisher, { rateLimit, tapGuard = rateLimit > 0 }: Limits) {
    this.#runtime = runtime;
    this.#publisher = publisher;
    this.#limiter = new RateLimiter(rateLimit);
    this.#taps = tapGuard ? new TapGuard() : undefined;
  }

  accept(interaction: Interaction, thread: Thread | undefined): void {
    if (interaction.isAutocomplete() && !this.#closing)
      this.#runtime.tasks.add(autocomplete(this.#runtime, interaction));
    const handled = interaction.isChatInputCommand() || interaction.isButton() || interaction.isModalSubmit();
    if (handled && this.#seen.isNew(interaction.id)) this.#runtime.tasks.add(this.#receive(interaction, thread));
  }

  /** From now on, new actions are asked to wait for the restart. */
  close(): void {
    this.#closing = true;
  }

  /** Takes what it needs of the interaction, which can then be collected while the action waits for its commit. */
  async #receive(interaction: HandledInteraction, thread: Thread | undefined): Promise<void> {
    const { context, api, logger } = this.#runtime;
    const { id, applicationId, token } = interaction;
    const arrivedAt = context.clock.steady();
    const request = requestOf(context, interaction, thread, context.clock.now());
    const responder = new Responder(api, { id, applicationId, token }, request);
    if (interaction.isButton() && this.#taps?.isSecondTap(interaction.user.id, interaction.message.id, arrivedAt)) {
      return responder.acknowledge().catch((err: unknown) => logger.debug({ err }, 'A second tap went unanswered'));
    }
    return this.#serve(routeOf(interaction), responder, arrivedAt);
  }

  async #serve(route: Route, responder: Responder, arrivedAt: number): Promise<void> {
    const { context, logger, metrics } = this.#runtime;
    const cancelDeferral = context.clock.after(DEFER_AFTER_MS, () => responder.defer());

    let [reply, outcome] = await this.#run(route, responder.request);
    try {
      await this.#answer(reply, responder);
    } catch (err) {
      outcome = 'failed';
      logger.warn({ err, route: route.name }, 'Discord did not take a reply');
      this.#recoverFromFailedReply(err, responder);
    } finally {
      cancelDeferral();
    }
    metrics.actionHandled(route.name, outcome, (context.clock.steady() - arrivedAt) / SECOND);
  }

  #recoverFromFailedReply(error: unknown, responder: Responder): void {
    const { guildId, channelId } = responder.request.actor;
    if (hasCode(error, ...CONTENT_REFUSED)) {
      // The fault is in what was said, so plainer words may still get through.
      this.#runtime.tasks.add(responder.send(notice(responder.request.t('notice.fault')), 'private'));
    } else if (!isRefusedByDiscord(error) || hasCode(error, RESTJSONErrorCodes.UnknownInteraction)) {
      // It may have been a question, and no clock should run on one that was never seen.
      this.#publisher.interrupt({ guildId, channelId });
    }
  }

  async #run(route: Route, request: Request): Promise<[Reply, Outcome]> {
    const { t } = request;
    const { guildId, userId, at } = request.actor;
    if (!guildId) return [privately(notice(t('notice.serversOnly'))), 'refused'];
    if (this.#closing) return [privately(notice(t('notice.restarting'))), 'refused'];
    const blockedMs = this.#limiter.blockedFor(`${guildId}:${userId}`, request.context.clock.steady());
    if (blockedMs !== null)
      return [privately(notice(t('notice.slowDown', { when: relativeTime(at + blockedMs) }))), 'refused'];

    try {
      const reply = await route.run(request);
      return [reply, isRefusal(reply) ? 'refused' : 'done'];
    } catch (err) {
      const unavailable = err instanceof StoreUnavailable;
      if (unavailable) this.#publisher.pauseDeadlines();
      this.#runtime.logger.error({ err, route: route.name }, 'An action failed');
      return [privately(notice(t(unavailable ? 'notice.databaseBusy' : 'notice.fault'))), 'failed'];
    }
  }

  async #answer(reply: Reply, responder: Responder): Promise<unknown> {
    const { t } = responder.request;
    if (isRefusal(reply)) {
      // A press on a game's own message that the game refuses may mean that the message lags.
      if (reply.game && reply.game.messageId === responder.request.source?.id)
        this.#publisher.redraw(reply.game, responder);
      return responder.send(refusalView(t, reply), 'private');
    }
    switch (reply.show) {
      case 'form':
        for (const game of reply.changed ?? []) this.#publisher.redraw(game, responder);
        return responder.open(reply.form);
      case 'lasting':
        await reply.onPosted(await responder.post(reply.view));
        if (responder.owesReply) await responder.send(notice(t('notice.posted')), 'private');
        return reply.note && responder.send(reply.note, 'private');
      case 'gameInPlace':
      case 'gameAnew': {
        const response = { responder, anew: reply.show === 'gameAnew' };
        const { game, spentMessageId, remind } = reply;
        const shown = await this.#publisher.show(game, { response, spentMessageId, remind });
        if (responder.owesReply)
          await responder.send(notice(t(shown ? 'notice.posted' : 'notice.notPosted')), 'private');
        return reply.note && responder.send(reply.note, 'private');
      }
      default:
        for (const game of reply.changed ?? []) this.#publisher.redraw(game, responder);
        await (reply.show === 'replace' ? responder.replace(reply.view) : responder.send(reply.view, reply.show));
        for (const view of reply.more ?? []) await responder.send(view, 'private');
    }
  }
}
