import { smallestTeam, TEAMS, type Team } from '../../game/quiz/teams.ts';
import { saveCharacter } from '../../store/character/characters.ts';
import { saveEntry } from '../../store/quiz/players.ts';
import { countTeams } from '../../store/quiz/teams.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import type { Refusal } from '../refusal.ts';
import { asEntrant, type Entrant } from './attendance.ts';
import { commitQuiz, type QuizGame, restartQuizClock } from './commit.ts';

interface TeamJoined {
  /** The quiz, unless they were on that team already. */
  changed: QuizGame | null;
}

/** Only in the countdown, before any question is known, so that nobody gains by changing sides. */
export function joinTeam(context: Context, actor: Actor, id: string, team: Team): Promise<TeamJoined | Refusal> {
  return asEntrant<TeamJoined>(context, actor, id, async (unit, { record, character, entry }) => {
    const { quiz } = record;
    if (quiz.phase === 'ended') return { refused: 'quizOver' };
    if (TEAMS.indexOf(team) >= (quiz.settings.teams ?? 0)) return { refused: 'noSuchTeam' };
    if (quiz.phase !== 'countdown') return { refused: entry.team ? 'teamIsFixed' : 'teamsArePicked' };
    if (entry.team === team && character.stored) return { changed: null };

    await saveCharacter(unit, character);
    // Their silence would cost their team, so the first rounds wait for them.
    await saveEntry(unit, id, character.id, { ...entry, team, seenRound: 1 });
    const now = context.clock.now();
    const changed = await (record.interrupted
      ? restartQuizClock(unit, record, now)
      : commitQuiz(unit, record, quiz, now));
    return { changed };
  });
}

/** The team that a member's answer counts for: their own, or else the smallest. Null in a quiz without teams. */
export async function teamFor(unit: Unit, { record: { id, quiz }, entry }: Entrant): Promise<Team | null> {
  const { teams } = quiz.settings;
  return entry.team ?? (teams ? smallestTeam(await countTeams(unit, id, teams, quiz.round)) : null);
}
