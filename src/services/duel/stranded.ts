import { carryOn, giveTimeBack, stopClock } from '../../game/duel/clock.ts';
import { otherSeat } from '../../game/duel/rules.ts';
import { restartClock } from '../../game/duel/state.ts';
import { saveDuel, wantDuel } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { callOff, withState } from './commit.ts';
import { isLive, takeSeat } from './seats.ts';

/** Whether the duel has lost its channel, and waits for a player to carry it on in another. */
export function isStranded(duel: DuelRecord): boolean {
  return isLive(duel) && duel.state.strandedAt !== null;
}

/**
 * For a duel that cannot be shown. Calling it off would let whoever can delete a thread escape a defeat, so its clock
 * stops instead. A fight against the computer waits as it is.
 */
export async function strand(unit: Unit, duel: DuelRecord, now: number): Promise<DuelRecord> {
  if (!isLive(duel)) return callOff(unit, duel, 'abandoned', now);
  if (duel.computer || isStranded(duel)) return duel;
  const state = duel.interrupted ? restartClock(duel.state, now) : duel.state;
  return saveDuel(unit, withState(duel, stopClock(state, now), now));
}

export async function makeUpForLostBoard(unit: Unit, duel: DuelRecord, now: number): Promise<DuelRecord> {
  if (!isLive(duel) || duel.interrupted || isStranded(duel)) return duel;
  return saveDuel(unit, withState(duel, giveTimeBack(duel.state, now), now));
}

export function carryDuelOn(context: Context, actor: Actor, id: string): Promise<DuelRecord | Refusal> {
  return context.store.run(async (unit) => {
    const seated = await takeSeat(unit, actor, id);
    if (isRefusal(seated)) return seated;
    const { duel, seat } = seated;
    const now = context.clock.now();
    return isStranded(duel) ? saveDuel(unit, withState(duel, carryOn(duel.state, otherSeat(seat), now), now)) : duel;
  }, wantDuel(id));
}
