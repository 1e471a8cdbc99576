import { randomBytes } from 'node:crypto';
import type { Clock } from '../clock.ts';
import type { RandomState } from '../game/random.ts';
import type { Store } from '../store/store.ts';

export interface Context {
  store: Store;
  clock: Clock;
  newSeed(): RandomState;
}

/** Who is acting, and where. An action is judged by `at`, the moment it arrived. */
export interface Actor {
  guildId: string;
  channelId: string;
  userId: string;
  displayName: string;
  locale: string;
  at: number;
}

/** Where a game is started, and the Discord locale that sets its language. A schedule has these, but no actor. */
export type Venue = Pick<Actor, 'guildId' | 'channelId' | 'locale'>;

/** A game, and the turn, round or question that a button or form was made for. */
export interface GameStep {
  gameId: string;
  step: number;
}

/** Its units wait in that server's line. */
export function inServer(context: Context, guildId: string): Context {
  return { ...context, store: context.store.forServer(guildId) };
}

export function secureSeed(): RandomState {
  return randomBytes(16).toString('hex');
}

export function newId(): string {
  return randomBytes(10).toString('hex');
}
