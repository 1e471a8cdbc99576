import { MINUTE } from '../../../game/time.ts';
import type { Game } from '../../../services/games.ts';
import { viewsOf } from '../../kinds.ts';
import type { InteractionKey } from '../api.ts';
import { translatorOf } from '../language.ts';
import { renderView, seenOnlyByOne, withoutRolePing } from '../render.ts';
import type { Responder } from '../responder.ts';
import type { Runtime } from '../runtime.ts';
import type { Thread } from '../threads.ts';
import { displacedView } from '../views/notices.ts';

/** Discord gives a token 15 minutes. */
export const TOKEN_LIFE_MS = 14 * MINUTE;

/** Ways to reach a game's players when its own message cannot be written. */
export class OtherRoutes {
  readonly #runtime: Runtime;
  #newest: { key: InteractionKey; channelId: string; expiresAt: number } | undefined;
  #thread: (Thread & { id: string }) | undefined;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  noteInteraction(responder: Responder): void {
    const expiresAt = this.#runtime.context.clock.steady() + TOKEN_LIFE_MS;
    responder.whenAcknowledged(() => {
      this.#newest = { key: responder.key, channelId: responder.request.actor.channelId, expiresAt };
    });
  }

  /** Says that the channel `id`, which holds the game, is a thread. */
  noteThread(id: string, thread: Thread | undefined): void {
    if (thread) this.#thread = { ...thread, id };
  }

  /** Shows the game as a follow-up to its newest interaction, else in the channel above its thread. */
  async tell(game: Game, channelId: string): Promise<void> {
    const { api, context, logger } = this.#runtime;
    const newest = this.#newest;
    const thread = this.#thread?.id === channelId ? this.#thread : undefined;
    const t = translatorOf(context, game);
    const view = viewsOf(game.kind).message(t, { ...game, channelId });
    const botId = thread?.isPrivate ? newest?.key.applicationId : undefined;
    const payload = withoutRolePing(renderView(displacedView(t, view, channelId, botId)));
    const wentThrough = (sending: Promise<unknown>): Promise<boolean> =>
      sending.then(
        () => true,
        (err: unknown) => {
          logger.debug({ err, game: game.id }, 'The players could not be told');
          return false;
        },
      );

    if (newest && context.clock.steady() < newest.expiresAt) {
      const isThere = newest.channelId === channelId;
      const told = await wentThrough(api.followUp(newest.key, isThere ? payload : seenOnlyByOne(payload)));
      if (told && isThere) return;
    }
    // What was played in a private thread stays there, but a game that can go on must be found.
    if (!thread || (thread.isPrivate && game.endedAt !== null)) return;
    await wentThrough(api.post(thread.parentId, payload, `${game.id.slice(0, 14)}-t${game.version}`));
  }
}
