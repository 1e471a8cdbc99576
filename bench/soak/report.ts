import { CHECKS, type Evidence } from './checks.ts';
import { scheduledGames } from './classwork.ts';
import { TOWER_FLOORS } from './ledger.ts';

/** How much of each kind of play a run saw. */
export function figuresOf({ counts, tables, shown }: Evidence): Record<string, number> {
  const count = <Row>(rows: Row[], test: (row: Row) => unknown): number => rows.filter(test).length;
  const each = (label: string, names: string[], figure: (name: string) => number) =>
    Object.fromEntries(names.map((name) => [`${label}: ${name}`, figure(name)]));
  const finished = tables.Duel.filter(({ status }) => status === 'finished');
  const turns = tables.Duel.flatMap((duel) => duel.turns);
  const fighters = finished.flatMap((duel) => duel.turns[0].position.fighters.slice(0, duel.computer ? 1 : 2));
  const sources = ['duel', 'quiz', 'raid', 'practice', 'sprint', 'daily', 'homework'];
  return {
    actions: counts.actions,
    replies: counts.replies,
    'faults injected': counts.strikes,
    'duels finished': finished.length,
    ...each('mode', ['tactics', 'sums', 'classic'], (name) => count(finished, ({ mode }) => mode === name)),
    ...each('class', ['knight', 'witch', 'rogue'], (name) => count(fighters, ({ classId }) => classId === name)),
    'tower fights': count(finished, ({ towerFloor }) => towerFloor && towerFloor <= TOWER_FLOORS),
    'Spire fights': count(finished, ({ towerFloor }) => towerFloor > TOWER_FLOORS),
    'duels and challenges called off': count(tables.Duel, ({ status }) => status === 'abandoned'),
    'turns stored': count(turns, ({ action }) => action),
    'turns missed': count(turns, ({ action }) => action?.type === 'miss'),
    'boards checked': shown.boards.size,
    quizzes: tables.Quiz.length,
    'quizzes with teams': count(tables.Quiz, ({ state }) => state.settings.teams),
    'quizzes from a list': count(tables.Quiz, ({ state }) => state.settings.list),
    raids: tables.Raid.length,
    'raid boards checked': shown.raidBoards.size,
    'raid prizes paid': count(tables.RaidPlayer, ({ xp }) => xp > 0),
    tournaments: tables.Tournament.length,
    'matches played': count(finished, ({ tournamentId }) => tournamentId),
    champions: count(tables.TournamentEntry, ({ champion }) => champion),
    'dailies finished': count(tables.Answer, ({ source, step }) => source === 'daily' && step === 5),
    'homework handed in': count(tables.HomeworkProgress, ({ finishedAt }) => finishedAt),
    'scheduled games': scheduledGames(tables).length,
    'scheduled podiums': count([...shown.posts.values()], ({ subject }) => subject.startsWith('podium')),
    ...each('answers', sources, (name) => count(tables.Answer, ({ source }) => source === name)),
    'verdicts checked': shown.verdicts.length,
  };
}

export type Findings = [check: string, faults: string[]][];

export function findingsOf(evidence: Evidence): Findings {
  return Object.entries(CHECKS).map(([name, check]) => [name, check(evidence)]);
}

/** A fault also fails the process. */
export function printFindings(findings: Findings): void {
  for (const [name, faults] of findings) {
    console.log(faults.length === 0 ? `ok    ${name}` : `FAIL  ${name}: ${faults.length}`);
    for (const fault of faults.slice(0, 5)) console.log(`        ${fault.slice(0, 600)}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
