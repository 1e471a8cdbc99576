import { TEAMS, type TeamRound } from '../../game/quiz/teams.ts';
import type { Unit } from '../unit.ts';
import { IS_PLAYER } from './players.ts';

/** The teams as they stand, and how many of each were right in `round`. */
export async function countTeams(unit: Unit, quizId: string, teams: number, round: number): Promise<TeamRound> {
  const groups = await unit.tables.quizPlayer.groupBy({
    by: ['team', 'lastRound', 'lastCorrect'],
    where: { quizId, ...IS_PLAYER },
    _count: true,
  });
  const total = (some: typeof groups): number => some.reduce((sum, { _count }) => sum + _count, 0);
  return TEAMS.slice(0, teams).map((team) => {
    const own = groups.filter((group) => group.team === team);
    return { members: total(own), right: total(own.filter((group) => group.lastRound === round && group.lastCorrect)) };
  });
}
