import { STRANDED_MS } from '../../game/duel/clock.ts';
import { CHALLENGE_COOLDOWN_MS, type DuelState, nextAlarm, type Played, play } from '../../game/duel/state.ts';
import type { DuelAction } from '../../game/duel/types.ts';
import { SECOND } from '../../game/time.ts';
import { saveCooldown } from '../../store/duel/cooldowns.ts';
import { saveDuel, saveTurn } from '../../store/duel/duels.ts';
import type { DuelRecord, DuelStatus } from '../../store/duel/record.ts';
import { saveSeats } from '../../store/duel/seats.ts';
import type { Unit } from '../../store/unit.ts';
import { endedNow } from '../ending.ts';
import { announceEnd } from './listeners.ts';
import { keepWounds, payOut } from './pay-out.ts';
import { awaitsComputer, isLive, type LiveDuel } from './seats.ts';
import { recordOpenSum } from './sums.ts';

/** The computer moves at once. If a fault interrupts it, this deadline makes it try again. */
const COMPUTER_ALARM_MS = 5 * SECOND;

export function withState(duel: DuelRecord, state: DuelState, now: number): LiveDuel {
  const next = { ...duel, state };
  if (state.strandedAt !== null) return { ...next, dueAt: state.strandedAt + STRANDED_MS };
  if (awaitsComputer(next)) return { ...next, dueAt: now + COMPUTER_ALARM_MS };
  // Only someone who keeps a person waiting is reminded.
  return { ...next, dueAt: duel.computer ? state.deadline : nextAlarm(state) };
}

/** Stores a turn. If it ends the duel, the result, the rewards and the freed seats go in the same commit. */
export async function commitTurn(
  unit: Unit,
  duel: DuelRecord,
  { state, turn }: Played,
  now: number,
): Promise<DuelRecord> {
  const next = withState(duel, state, now);
  const { outcome } = state;
  if (!outcome) return saveTurn(unit, next, turn);

  const paid = await payOut(unit, { ...next, status: 'finished', ...endedNow(now) }, outcome, now);
  const finished = await announceEnd(unit, paid, now);
  await saveSeats(unit, finished);
  return saveDuel(unit, finished, turn);
}

/** For an action that the caller knows to be legal. */
export async function commitAction(unit: Unit, duel: LiveDuel, action: DuelAction, now: number): Promise<DuelRecord> {
  const played = play(duel.state, action, now);
  if (typeof played === 'string') throw new Error(`The rules refused a ${action.type}: ${played}`);
  if (action.type === 'forfeit') await recordOpenSum(unit, duel, action.seat, now);
  return commitTurn(unit, duel, played, now);
}

/** Ends a challenge or a duel with no result. */
export async function callOff(
  unit: Unit,
  duel: DuelRecord,
  status: Exclude<DuelStatus, 'challenge' | 'live' | 'finished'>,
  now: number,
): Promise<DuelRecord> {
  const ended = { ...duel, status, invitedUserId: null, ...endedNow(now) };
  if (duel.status === 'live') await saveSeats(unit, ended);
  if (duel.status === 'challenge') await startCooldown(unit, duel, now);
  if (isLive(duel)) await recordOpenSum(unit, duel, null, now);
  if (isLive(duel) && duel.towerFloor !== null && !duel.state.spire) await keepWounds(unit, duel, now);
  return saveDuel(unit, isLive(duel) ? await announceEnd(unit, ended, now) : ended);
}

async function startCooldown(
  unit: Unit,
  { guildId, seats, invitedUserId: toUserId }: DuelRecord,
  now: number,
): Promise<void> {
  const fromUserId = seats[0].person?.userId;
  if (fromUserId && toUserId) await saveCooldown(unit, { guildId, fromUserId, toUserId }, now + CHALLENGE_COOLDOWN_MS);
}
