import { SECOND } from '../../../game/time.ts';
import type { Context } from '../../../services/context.ts';
import { findDueKinds } from '../../../services/games.ts';
import type { GameKind, WatchedScope } from '../../../services/records.ts';

/** Asking now and then finds a database that has gone away, and a deadline that another process has set. */
const ASK_ANYWAY_MS = 8 * SECOND;

/** Tells which kinds of game have one due. Until the store's alarm rings, that seldom takes a query. */
export class DueWatch {
  readonly #context: Context;
  /** What the alarm was last set for, and when in steady time. */
  #asked: { scope: string; at: number } | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  async dueKinds(watched: WatchedScope): Promise<GameKind[]> {
    const { store, clock } = this.#context;
    const asking = { scope: `${watched.ids}/${watched.exceptGuilds}`, at: clock.steady() };
    const isSet = this.#asked?.scope === asking.scope && asking.at - this.#asked.at < ASK_ANYWAY_MS;
    if (isSet && !store.gameAlarm.hasRung(clock.now())) return [];

    // If the query fails, the alarm may have been set by rows that were rolled back.
    this.#asked = undefined;
    const kinds = await findDueKinds(this.#context, watched);
    this.#asked = asking;
    return kinds;
  }
}
