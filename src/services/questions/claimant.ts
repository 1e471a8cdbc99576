import type { Possibility } from '../../game/questions/meant.ts';
import { MINUTE } from '../../game/time.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context, GameStep } from '../context.ts';
import type { PlainRefusal, Refusal } from '../refusal.ts';
import type { Desk } from './desk.ts';

/** A question without a clock that has waited this long is probably no longer on the member's screen. */
export const FORGOTTEN_AFTER_MS = 10 * MINUTE;

/** An answer given by command, which does not say what question it is for. */
export interface LooseAnswer extends Desk {
  actor: Actor;
  typed: string;
}

/** A question that the answer may be for. A closed one says why it takes none. */
export type Claim<Answered> = GameStep & {
  text: string;
  /** The text is a teacher's, and not mathematics to put into the language. */
  verbatim?: boolean;
  take(): Promise<Answered | Refusal>;
  /** Keeps the question from closing early while the member is asked which they meant. */
  hold?(): Promise<void>;
} & (Extract<Possibility, { open: true }> | (Extract<Possibility, { open: false }> & { why: PlainRefusal }));

/** A feature that may be waiting for the member's answer. */
export interface Claimant<Answered extends { kind: string }> {
  /** Its open questions, and those that have just closed. It writes nothing. */
  claims(context: Context, unit: Unit, answer: LooseAnswer): Promise<Claim<Answered>[]>;
  /** The refusal for a question that it no longer claims. */
  gone: PlainRefusal;
  /** Slow work that follows the answer, outside the store's queue. */
  afterAnswer?(context: Context, answered: Answered): Promise<Answered>;
}

/** For a question that has closed, so that an answer meant for it spends no try somewhere else. */
export function closedClaim(asked: GameStep & { text: string; closedAt: number }, why: PlainRefusal): Claim<never> {
  return { ...asked, open: false, why, take: async () => ({ refused: why }) };
}
