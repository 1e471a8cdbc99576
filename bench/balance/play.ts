import type { ClassId } from '../../src/game/duel/classes.ts';
import { chooseMove, type Mind } from '../../src/game/duel/computer/choose.ts';
import type { MoveId } from '../../src/game/duel/moves.ts';
import { applyAction, type DuelSetup, legalMoves, positionOf, startDuel } from '../../src/game/duel/rules.ts';
import type { Position, Power, TurnRecord } from '../../src/game/duel/types.ts';
import { Random } from '../../src/game/random.ts';

export interface Player {
  choose(position: Position, random: Random): MoveId;
  /** Full, if left out. */
  power?(random: Random): Power;
}

export type Setup = Omit<DuelSetup, 'random'>;

export interface PlayedDuel {
  turns: TurnRecord[];
  /** Seat 0's result: 1, 0, or a half for a draw. */
  score: number;
}

export function computer(mind: Mind): Player {
  return { choose: (position, random) => chooseMove(position, mind, random) };
}

export const EASY = computer({ difficulty: 'easy' });
export const NORMAL = computer({ difficulty: 'normal' });
export const HARD = computer({ difficulty: 'hard' });
export const RANDOM_PLAY: Player = { choose: (position, random) => random.pick(legalMoves(position)) };

/** Plays its move whenever it can pay, and earns the mana with `filler`. */
export function oneMove(move: MoveId, filler: MoveId): Player {
  return { choose: (position) => (legalMoves(position).includes(move) ? move : filler) };
}

export function asClasses(first: ClassId, second: ClassId): Setup {
  return { mode: 'tactics', sides: [{ classId: first }, { classId: second }] };
}

/** One duel on the real rules. The players draw from `random`; the duel gets a generator of its own. */
export function playDuel(players: [Player, Player], random: Random, setup: Setup = { mode: 'tactics' }): PlayedDuel {
  let state = startDuel({ ...setup, random: Random.fromSeed(random.int(0, 2 ** 31 - 1)).state });
  let position = positionOf(state);
  const turns: TurnRecord[] = [{ action: null, events: [], position }];
  while (!position.outcome) {
    const seat = position.toMove;
    const move = players[seat].choose(position, random);
    const action = { type: 'move', seat, move, power: players[seat].power?.(random) ?? 'full' } as const;
    const applied = applyAction(state, action);
    if (!applied.ok) throw new Error(`The rules refused ${move}: ${applied.refusal}`);
    state = applied.state;
    position = positionOf(state);
    turns.push({ action, events: applied.events, position });
  }
  return { turns, score: position.outcome.winner === null ? 0.5 : 1 - position.outcome.winner };
}

/** The share of duels that the first player wins. A draw is not a win. */
export function winRate(players: [Player, Player], duels: number, random: Random, setup?: Setup): number {
  let wins = 0;
  for (let duel = 0; duel < duels; duel++) if (playDuel(players, random, setup).score === 1) wins += 1;
  return wins / duels;
}
