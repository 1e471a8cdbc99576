import { setImmediate as letOthersIn } from 'node:timers/promises';
import { type Review, reviewDuel } from '../../game/duel/review.ts';
import { hasNewerRules } from '../../game/duel/rules.ts';
import type { Seat, TurnRecord } from '../../game/duel/types.ts';
import { styleOf } from '../../game/tower/any-foe.ts';
import { findTurns } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { Actor, Context } from '../context.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { loadDuel, seatOf } from './seats.ts';

export interface ReviewedDuel {
  duel: DuelRecord;
  review: Review;
  /** The reader's seat, or null for a spectator. */
  seat: Seat | null;
}

export async function review(context: Context, actor: Actor, id: string): Promise<ReviewedDuel | Refusal> {
  const stored = await context.store.run<{ duel: DuelRecord; turns: TurnRecord[] } | Refusal>(async (unit) => {
    const duel = await loadDuel(unit, actor, id);
    if (isRefusal(duel)) return duel;
    if (hasNewerRules(duel)) return { refused: 'newerRules' };
    return duel.status === 'finished' ? { duel, turns: await findTurns(unit, id) } : { refused: 'duelNotFinished' };
  });
  if (isRefusal(stored)) return stored;
  if (!stored.duel.state || stored.turns.length === 0) return { refused: 'duelDamaged' };

  const { duel, turns } = stored;
  const seat = seatOf(duel, actor.userId);
  const people: Seat[] = duel.computer ? [0] : [0, 1];
  const analysis = reviewDuel(turns, {
    judged: seat === null ? people : [seat],
    foeStyle: styleOf(stored.duel.state.foe),
  });
  for (let slice = analysis.next(); ; slice = analysis.next()) {
    if (slice.done) return { duel, review: slice.value, seat };
    await letOthersIn();
  }
}
