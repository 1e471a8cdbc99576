/** A player, counted from 0 for the best rated. */
export type Seed = number;

/** One place in a match: a player, null if nobody fills it, or undefined while an earlier match is undecided. */
export type Side = Seed | null | undefined;

export const DECIDED_BY = ['win', 'draw', 'calledOff', 'noShow', 'bye'] as const;

export interface Result {
  /** Null if nobody goes through. */
  winner: Seed | null;
  by: (typeof DECIDED_BY)[number];
}

export interface Match {
  /** While its players are called: when the wait for them ends. */
  deadline: number | null;
  ready: Seed[];
  /** While it is being fought. */
  duelId: string | null;
  /** An earlier duel of this match ended with no result. */
  isReplay: boolean;
  /** The wait has had its one extension, for a player who was ready and went into another duel. */
  isExtended: boolean;
  result: Result | null;
}

/** Single elimination. The matches stand round by round, so the last is the final. */
export interface Bracket {
  players: number;
  matches: Match[];
}

export const UNCALLED: Match = {
  deadline: null,
  ready: [],
  duelId: null,
  isReplay: false,
  isExtended: false,
  result: null,
};

export function drawBracket(players: number): Bracket {
  const places = 2 ** Math.ceil(Math.log2(players));
  return { players, matches: Array.from({ length: places - 1 }, () => UNCALLED) };
}

/** The first round from top to bottom. The best seeds meet last, and face the empty places. */
export function firstRound({ players, matches }: Bracket): (Seed | null)[] {
  let order = [0];
  while (order.length <= matches.length) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order.map((seed) => (seed < players ? seed : null));
}

/** Every place in the bracket: the first round's, then each match's winner. Match `n` is between places `2n` and `2n + 1`. */
export function placesOf(bracket: Bracket): Side[] {
  return [...firstRound(bracket), ...bracket.matches.map(({ result }) => result?.winner)];
}

export function sidesOf(bracket: Bracket, index: number): [Side, Side] {
  const places = placesOf(bracket);
  return [places[2 * index], places[2 * index + 1]];
}

export function playersOf(bracket: Bracket, index: number): Seed[] {
  return sidesOf(bracket, index).filter((side) => typeof side === 'number');
}

/** 0 for the final, 1 for a semi-final, and so on. */
export function roundsAfter({ matches }: Bracket, index: number): number {
  return Math.floor(Math.log2(matches.length - index));
}

/** The undecided match that the player has reached, or null once they are out or have won. */
export function nextMatchOf(bracket: Bracket, seed: Seed): number | null {
  const index = bracket.matches.findIndex(({ result }, at) => !result && sidesOf(bracket, at).includes(seed));
  return index < 0 ? null : index;
}

export function withMatch(bracket: Bracket, index: number, change: Partial<Match>): Bracket {
  return { ...bracket, matches: bracket.matches.map((match, at) => (at === index ? { ...match, ...change } : match)) };
}
