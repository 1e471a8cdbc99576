import { MINUTE } from '../time.ts';
import { type Bracket, type Match, playersOf, type Result, type Seed, sidesOf, UNCALLED } from './bracket.ts';

export const READY_MS = 3 * MINUTE;
const COME_BACK_MS = MINUTE;

export type DuelEnd = { winner: Seed } | 'draw' | 'calledOff';

/** What has happened outside the bracket since it last moved on. */
export interface News {
  now: number;
  /** By duel. */
  ended: ReadonlyMap<string, DuelEnd>;
  /** The players who have been erased. */
  gone: readonly Seed[];
}

/** Decides every match that can be decided, and calls the players of each that can now be played. */
export function moveOn(bracket: Bracket, news: News): Bracket {
  const matches = [...bracket.matches];
  const next = { ...bracket, matches };
  // In order, so that each match sees the results of the round before.
  bracket.matches.forEach((match, index) => {
    if (match.result || sidesOf(next, index).includes(undefined)) return;
    matches[index] = moveMatchOn(match, playersOf(next, index), news);
  });
  return next;
}

/** Whoever is still awaited gets their whole time again. */
export function restartWaits(bracket: Bracket, now: number): Bracket {
  const matches = bracket.matches.map((match) =>
    match.deadline === null ? match : { ...match, deadline: now + READY_MS },
  );
  return { ...bracket, matches };
}

/**
 * The deadline for a player who was ready, and is in another duel when their opponent comes. Without time to return,
 * coming at the last second would win the match. It is given once, so that every wait ends.
 */
export function timeToComeBack(
  deadline: number,
  isExtended: boolean,
  now: number,
): { deadline: number; isExtended: boolean } {
  const later = now + COME_BACK_MS;
  return isExtended || later <= deadline ? { deadline, isExtended } : { deadline: later, isExtended: true };
}

function moveMatchOn(match: Match, players: Seed[], { now, ended, gone }: News): Match {
  const present = players.filter((seed) => !gone.includes(seed));
  const higherSeed = present.length > 0 ? Math.min(...present) : null;
  const decided = (winner: Seed | null, by: Result['by']): Match => ({ ...UNCALLED, result: { winner, by } });

  if (match.duelId !== null) {
    const end = ended.get(match.duelId);
    if (!end) return match;
    if (typeof end === 'object') return decided(end.winner, 'win');
    // Replayed once only, so that every bracket ends.
    if (end === 'draw' || match.isReplay) return decided(higherSeed, end);
    return moveMatchOn({ ...UNCALLED, isReplay: true }, players, { now, ended, gone });
  }
  if (present.length < 2) return decided(higherSeed, 'bye');
  if (match.deadline === null) return { ...match, deadline: now + READY_MS };
  return now < match.deadline ? match : decided(match.ready[0] ?? null, 'noShow');
}
