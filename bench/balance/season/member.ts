import type { Random } from '../../../src/game/random.ts';
import type { Actor, Context } from '../../../src/services/context.ts';
import { isRefusal, type Refusal } from '../../../src/services/refusal.ts';
import type { ManualClock } from '../../../test/support/manual-clock.ts';
import type { Learner } from '../../learners/model.ts';
import type { Player } from '../play.ts';

/** The time model, in seconds. Answering takes what the `sums` section assumes for that learner and question. */
export const SECONDS = {
  /** Waiting for the board, reading both sides' last moves, choosing and pressing. */
  move: 6,
  /** Any other command or choice, with reading its reply. */
  screen: 8,
  /** Each includes opening the next form. */
  readingRight: 3,
  readingSolution: 10,
};

export interface Persona {
  learner: Learner;
  tactics: Player;
  doesSums: boolean;
}

export type Novelty = 'class' | 'floor' | 'relic' | 'badge' | 'twist';

/** One simulated member of a server of their own. */
export class Member {
  readonly persona: Persona;
  readonly random: Random;
  readonly context: Context & { clock: ManualClock };
  readonly #met = new Set<string>();
  readonly #news: string[] = [];

  constructor(persona: Persona, random: Random, context: Context & { clock: ManualClock }) {
    this.persona = persona;
    this.random = random;
    this.context = context;
  }

  get now(): number {
    return this.context.clock.now();
  }

  /** Lets that many seconds pass, and gives the member as they then act. */
  after(seconds: number): Actor {
    this.context.clock.advance(Math.round(1000 * seconds));
    return { guildId: '1', channelId: '1', userId: '1', displayName: 'Kratos', locale: 'en-GB', at: this.now };
  }

  /** Only the first meeting is news. */
  meet(kind: Novelty, id: string | number): void {
    const name = `${kind} ${id}`;
    if (!this.#met.has(name)) this.#news.push(name);
    this.#met.add(name);
  }

  hasMet(kind: Novelty, id: string): boolean {
    return this.#met.has(`${kind} ${id}`);
  }

  /** What was new since this was last asked. */
  takeNews(): string[] {
    return this.#news.splice(0);
  }
}

/** A refusal that the player did not expect means that the simulation no longer fits the game. */
export async function granted<Result extends object>(outcome: Promise<Result | Refusal>): Promise<Result> {
  const result = await outcome;
  if (isRefusal(result)) throw new Error(`The game refused: ${result.refused}`);
  return result;
}
