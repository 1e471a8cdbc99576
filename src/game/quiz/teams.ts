import Fraction from 'fraction.js';

export const TEAMS = ['red', 'blue', 'green', 'yellow'] as const;
export type Team = (typeof TEAMS)[number];

export const TEAM_COUNT = { min: 2, max: TEAMS.length } as const;
/** Time to pick a team, unless the starter says otherwise. */
export const TEAM_COUNTDOWN_SECONDS = 30;

/** Scores are shown, and so compared, to this many decimals. */
const DECIMALS = 2;

/** One team in one round. */
export interface TeamCount {
  members: number;
  right: number;
}

/** Each team's count, in the order of `TEAMS`. */
export type TeamRound = TeamCount[];

export interface TeamStanding {
  team: Team;
  rank: number;
  score: number;
  /** In the latest round that was scored. */
  latest: TeamCount;
}

/** Of several as small, the first. */
export function smallestTeam(teams: TeamRound): Team {
  const sizes = teams.map(({ members }) => members);
  return TEAMS[sizes.indexOf(Math.min(...sizes))] as Team;
}

/** Best first. A round gives a team the share of its members who were right, so its size gains it nothing. */
export function rankTeams(teams: number, rounds: readonly TeamRound[]): TeamStanding[] {
  const scored = TEAMS.slice(0, teams).map((team, place) => {
    const counts = rounds.flatMap((round) => round[place] ?? []);
    const exact = counts.reduce((sum, { right, members }) => sum.add(right, members || 1), new Fraction(0));
    return { team, score: exact.round(DECIMALS).valueOf(), latest: counts.at(-1) ?? { members: 0, right: 0 } };
  });
  return scored
    .map((own) => ({ ...own, rank: 1 + scored.filter(({ score }) => score > own.score).length }))
    .sort((one, other) => one.rank - other.rank);
}
