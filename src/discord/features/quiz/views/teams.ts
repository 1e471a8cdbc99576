import { rankTeams, TEAMS, type Team, type TeamStanding } from '../../../../game/quiz/teams.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { QuizGame } from '../../../../services/quiz/commit.ts';
import { customId } from '../../../core/custom-id.ts';
import { playerNamer } from '../../../core/views/names.ts';
import { dotted, fitting, lines, medal } from '../../../core/views/text.ts';
import { type Button, notice, type View } from '../../../core/views/view.ts';

export const TEAM_EMOJI: Record<Team, string> = { red: '🔴', blue: '🔵', green: '🟢', yellow: '🟡' };

/** For each team. */
const NAMES_BUDGET = 400;

export function teamName(t: Translator, team: Team): string {
  return `${TEAM_EMOJI[team]} ${t(`team.${team}`)}`;
}

/** Empty in a quiz without teams. */
export function teamStandings({ quiz }: Pick<QuizGame, 'quiz'>): TeamStanding[] {
  return rankTeams(quiz.settings.teams ?? 0, quiz.teamRounds ?? []);
}

export function teamButtons(t: Translator, { id, quiz }: QuizGame): Button[] {
  return TEAMS.slice(0, quiz.settings.teams ?? 0).map((team) => ({
    label: t(`team.${team}`),
    emoji: TEAM_EMOJI[team],
    id: customId('quiz', team, id),
  }));
}

/** Who has picked which team so far. */
export function rosterText(t: Translator, { standings, teamSizes = [] }: QuizGame): string {
  const nameOf = playerNamer(t, standings);
  return lines(
    ...TEAMS.slice(0, teamSizes.length).map((team, place) => {
      const size = teamSizes[place] ?? 0;
      const members = standings.filter((player) => player.team === team).map(({ person }) => nameOf(person));
      const named = fitting(members, NAMES_BUDGET);
      return lines(
        dotted(`**${teamName(t, team)}**`, t('team.size', { size })),
        named.length > 0 && `-# ${t('name.andMore', { names: t.list(named, 'unit'), unnamed: size - named.length })}`,
      );
    }),
  );
}

export function joinedView(t: Translator, team: Team): View {
  return notice(lines(t('team.joined', { team: teamName(t, team) }), `-# ${t('team.mayChange')}`));
}

/** A reveal says what the round gave each team. */
export function teamLines(t: Translator, game: QuizGame): string {
  return lines(
    ...teamStandings(game).map(({ team, rank, score, latest }) => {
      const total = dotted(`**${teamName(t, team)}**`, t('team.score', { score }));
      if (game.quiz.phase !== 'reveal') return `${score > 0 ? medal(rank) : '▫️'} ${total}`;
      return lines(total, latest.members > 0 && `-# ${t('team.round', latest)}`);
    }),
  );
}
