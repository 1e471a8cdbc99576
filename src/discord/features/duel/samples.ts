import { CLASS_IDS } from '../../../game/duel/classes.ts';
import { RULES_VERSION } from '../../../game/duel/moves.ts';
import type { RewardLimit } from '../../../game/duel/rewards.ts';
import { seatOutcome } from '../../../game/duel/rewards.ts';
import { legalMoves, type Side, startDuel } from '../../../game/duel/rules.ts';
import type { DuelState, Played } from '../../../game/duel/state.ts';
import { openState, play, TURN_SECONDS } from '../../../game/duel/state.ts';
import type { DuelEvent, Mode, Outcome, Power, Seat } from '../../../game/duel/types.ts';
import { Random } from '../../../game/random.ts';
import { SECOND } from '../../../game/time.ts';
import type { LiveDuel } from '../../../services/duel/seats.ts';
import type { DuelRecord } from '../../../services/records.ts';
import type { Sample } from '../../gallery/sample.ts';
import { GAME_ROW, NOW, samplePerson, times } from '../../gallery/sample.ts';

const DUELS_TO_SEARCH = 240;
const POWERS: Power[] = ['fast', 'full', 'fizzled'];
const EVENTFUL = new Map<Mode, DuelState[]>();

/** A rated duel between two people, at its opening. */
export function sampleDuel(sample: Sample, mode: Mode = 'tactics'): LiveDuel {
  const seat = (index: Seat): DuelRecord['seats'][Seat] => ({ person: samplePerson(sample, index), result: null });
  return {
    ...GAME_ROW,
    kind: 'duel',
    status: 'live',
    mode,
    rated: mode === 'tactics',
    friendly: false,
    invitedUserId: null,
    computer: null,
    towerFloor: null,
    tournamentId: null,
    rulesVersion: RULES_VERSION,
    state: opening(mode, 0).state,
    seats: [seat(0), seat(1)],
  };
}

export function finished(duel: LiveDuel, outcome: Outcome, rewardLimit: RewardLimit | null = null): LiveDuel {
  const paid = (seat: Seat): DuelRecord['seats'][Seat] => ({
    ...duel.seats[seat],
    result: { outcome: seatOutcome(outcome, seat), xp: 50, rewardLimit, ratingBefore: 1500, ratingAfter: 1338 },
  });
  return { ...duel, status: 'finished', endedAt: NOW, state: { ...duel.state, outcome }, seats: [paid(0), paid(1)] };
}

/** Every turn of a duel of random moves, with the odd turn missed. */
export function randomDuel(mode: Mode, seed: number): Played[] {
  const random = Random.fromSeed(seed);
  let last = opening(mode, seed);
  const turns = [last];
  while (!last.state.outcome) {
    const seat = last.state.toMove;
    const move = { type: 'move', seat, move: random.pick(legalMoves(last.state)), power: random.pick(POWERS) } as const;
    last = play(last.state, random.chance(0.05) ? { type: 'miss', seat } : move, NOW) as Played;
    turns.push(last);
  }
  return turns;
}

/** A state for each sort of event that random play brings, so that a new move or condition is shown unasked. */
export function eventfulStates(mode: Mode): DuelState[] {
  const known = EVENTFUL.get(mode);
  if (known) return known;
  const bySort = new Map<string, DuelState>();
  const duels = [
    ...times(DUELS_TO_SEARCH, (seed) => randomDuel(mode, seed)),
    ...times(mode === 'classic' ? 0 : 4, (index) => ignition(mode, index)),
  ];
  for (const { state, turn } of duels.flat()) {
    for (const event of turn.events) {
      const sort = sortOf(event);
      if (!state.outcome && !bySort.has(sort)) bySort.set(sort, state);
    }
  }
  const states = [...new Set(bySort.values())];
  EVENTFUL.set(mode, states);
  return states;
}

/** Poison and then fire, for which random play seldom keeps the mana. Classic has no such pair. */
function ignition(mode: Mode, index: number): Played {
  // The first strike breaks the opening guard.
  return (['strike', 'strike', 'venom', 'strike', 'fireball'] as const).reduce(
    (last, move) => play(last.state, { type: 'move', seat: last.state.toMove, move, power: 'full' }, NOW) as Played,
    opening(mode, index * CLASS_IDS.length ** 2),
  );
}

/** A quick or fizzled move reads alike whichever it is. */
function sortOf(event: DuelEvent): string {
  if ('power' in event && event.power !== 'full') return `${event.type} ${event.power}`;
  return JSON.stringify(event, (_key, value) => (typeof value === 'number' ? undefined : value));
}

/** The seeds run through every pairing of classes, from two adventurers at 0. */
function opening(mode: Mode, seed: number): Played {
  const side = (place: number): Side => ({ classId: CLASS_IDS[Math.floor(place) % CLASS_IDS.length] });
  const duel = startDuel({
    mode,
    random: Random.fromSeed(seed).state,
    sides: [side(seed / CLASS_IDS.length), side(seed)],
  });
  return openState(duel, TURN_SECONDS.usual * SECOND, NOW);
}
