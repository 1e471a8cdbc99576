import type { GameRow } from '../store/game-row.ts';
import type { Shards } from '../store/games.ts';
import type { Unit, Wanted } from '../store/unit.ts';
import type { Context } from './context.ts';

export interface Woken<Shown> {
  game: Shown;
  /** A member whose turn is half gone. */
  remind?: string;
  /** An earlier message of the game, to delete once this step is on show. */
  spentMessageId?: string | null;
}

/**
 * What one kind of game does when nobody presses anything. `Stored` is its row, and `Shown` adds what only its message
 * needs. What changes a game is called only for a game that has not ended.
 */
export interface Lifecycle<Shown extends Stored, Stored extends GameRow = GameRow> {
  load(unit: Unit, id: string): Promise<Stored | null>;
  /** Those of a server, or of one of its channels. */
  findUnfinished(unit: Unit, guildId: string, channelId?: string): Promise<Stored[]>;
  toShown(unit: Unit, record: Stored): Promise<Shown>;
  /** Its deadline has come, or it was interrupted. */
  wake(unit: Unit, record: Stored, now: number): Promise<Woken<Shown>>;
  /** Gives the present step its whole time again. */
  restartClock(unit: Unit, record: Stored, now: number): Promise<Shown>;
  /** Ends it with no result. */
  abandon(unit: Unit, record: Stored, now: number): Promise<Shown>;

  /** Its message was deleted or archived, perhaps by a player. Without this, the clock is restarted. */
  makeUpForLostMessage?(unit: Unit, record: Stored, now: number): Promise<Shown>;
  /** It cannot be shown. Without this, it is abandoned. */
  halt?(unit: Unit, record: Stored, now: number): Promise<Shown>;
  /** Lets a batch of units load its games in one query. */
  want?(id: string): Wanted;
  /** Slow work that follows a wake, outside the store's queue. */
  afterWake?(context: Context, game: Shown): Promise<Shown>;
  /** For a game that moves through several messages: the number of the present one. */
  pageOf?(record: Stored): number;
  /** The message that the present one takes the place of. It is stored, so that it is deleted after a crash too. */
  spentMessageOf?(record: Stored): string | null;
  /** Deletes a few of the rows that are no longer worth keeping, and returns whether more may be left. */
  deleteExpired?(unit: Unit, shards: Shards, now: number): Promise<boolean>;
}
