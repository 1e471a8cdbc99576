import { MINUTE } from '../time.ts';
import type { Bracket } from './bracket.ts';

export const TOURNAMENT_MODES = ['tactics', 'sums'] as const;
export type TournamentMode = (typeof TOURNAMENT_MODES)[number];

export const TOURNAMENT_PLAYERS = { min: 3, max: 16 } as const;
/** In seconds. Nobody could join in none, so 0 waits as long as it can for `Start`. */
export const TOURNAMENT_STARTS_IN = { min: 0, max: 600, usual: 120 } as const;

export const TOURNAMENT_ENDINGS = ['played', 'tooFew', 'stopped'] as const;

/** A duel says when it is over, but not if its stored state is lost. */
const LOOK_AT_DUELS_MS = 5 * MINUTE;

const PRIZE_FOR_A_WIN = 25;
/** The share of the prize for a day's first, second, third title. */
const TAPER = [1, 0.5, 0.25];

export interface Tournament {
  mode: TournamentMode;
  countdownMs: number;
  startsAt: number;
  /** Null while players join. */
  bracket: Bracket | null;
  ending: (typeof TOURNAMENT_ENDINGS)[number] | null;
  /** An edit notifies nobody, so the message is posted anew whenever players are called. This counts the posts. */
  page: number;
  /** The post before, which is deleted once the new one is up. */
  spentMessageId: string | null;
  pingRoleId: string | null;
  /** The title earned its champion the badge for the first time. */
  isFirstTitle: boolean;
}

export function openTournament(
  mode: TournamentMode,
  countdownMs: number,
  pingRoleId: string | null,
  now: number,
): Tournament {
  const blank = { bracket: null, ending: null, page: 0, spentMessageId: null, isFirstTitle: false };
  return { ...blank, mode, countdownMs, startsAt: now + countdownMs, pingRoleId };
}

export function nextAlarm({ bracket, startsAt }: Tournament, now: number): number {
  if (!bracket) return startsAt;
  return Math.min(now + LOOK_AT_DUELS_MS, ...bracket.matches.flatMap(({ deadline }) => deadline ?? []));
}

/** On top of what each match paid. Only wins that paid count, so walkovers and matches given up at once earn nothing. */
export function championsPrize(paidWins: number, earlierPrizesToday: number): number {
  return Math.round(PRIZE_FOR_A_WIN * paidWins * (TAPER[earlierPrizesToday] ?? 0));
}
