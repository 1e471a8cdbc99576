import { canLevelUp } from '../../../../game/character/progression.ts';
import type { Ended } from '../../../../game/quiz/quiz.ts';
import type { TeamStanding } from '../../../../game/quiz/teams.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { QuizGame, Standing } from '../../../../services/quiz/commit.ts';
import { customId } from '../../../core/custom-id.ts';
import { againButton, levelUpButton, resultsButton } from '../../../core/views/buttons.ts';
import { type Namer, playerNamer } from '../../../core/views/names.ts';
import { dotted, fitting, lines, rawName } from '../../../core/views/text.ts';
import { ACCENT, notice, type Picture, type View } from '../../../core/views/view.ts';
import { workedSolution } from '../../questions/views.ts';
import { byRank, drawPodium } from '../podium.ts';
import { drawTeamPodium } from '../team-podium.ts';
import { STANDINGS_ON_A_PAGE, standingLines } from './standings.ts';
import { teamLines, teamStandings } from './teams.ts';

const LOWEST_PLACE = 3;
/** Fewer than usual, where a list's long question or the teams need the room. */
const LISTED_WHEN_CROWDED = 6;
/** For each place, so that the picture's description stays inside Discord's 1024 characters. */
const ALT_NAMES_BUDGET = 230;

export function podiumView(t: Translator, game: QuizGame, quiz: Ended): View {
  const { id, standings } = game;
  const again = againButton(t, customId('quiz', 'again', id));
  if (quiz.round === 0) return notice(t('podium.calledOff'), again);
  if (quiz.ending === 'cancelled') return notice(t('podium.cancelled'), again);

  const places = standings.filter(({ score, rank }) => score > 0 && rank <= LOWEST_PLACE);
  const teams = teamStandings(game);
  const listed = quiz.settings.list || teams.length > 0 ? LISTED_WHEN_CROWDED : STANDINGS_ON_A_PAGE;
  const unlisted = places.length - listed;
  // A namesake who is not on the podium would still be taken for the winner.
  const nameOf = playerNamer(t, standings);
  const ending = quiz.ending !== 'completed' && t(`podium.ending.${quiz.ending}`);
  return {
    accent: places.length > 0 ? ACCENT.result : ACCENT.neutral,
    parts: [
      lines(
        `## ${teams.length > 0 ? teamTitle(t, teams) : podiumTitle(t, places, nameOf)}`,
        `-# ${dotted(t('quiz.rounds', { rounds: quiz.round }), t('podium.players', { players: standings.length }), ending)}`,
      ),
      places.length > 0 && podiumPicture(t, places, teams, quiz.round),
      places.length > 0 && teamLines(t, game),
      lines(
        standingLines(t, places.slice(0, listed), nameOf) || t('podium.nobodyScored'),
        unlisted > 0 && `-# ${t('podium.moreTied', { count: unlisted })}`,
      ),
      quiz.question && lines(`**${t('podium.lastQuestion')}**`, workedSolution(t, quiz.question)),
      [
        again,
        resultsButton(t, customId('quiz', 'results', id)),
        standings.some(({ person }) => person && canLevelUp(person)) && levelUpButton(t, { gameId: id, step: 0 }),
      ],
    ],
  };
}

function podiumTitle(t: Translator, [first, second]: Standing[], nameOf: Namer): string {
  if (!first) return t('podium.over');
  return second?.rank === 1 ? t('podium.tie') : t('podium.winner', { name: nameOf(first.person) });
}

function teamTitle(t: Translator, [first, second]: TeamStanding[]): string {
  if (!first?.score) return t('podium.over');
  return second?.rank === 1 ? t('podium.tie') : t('team.winner', { team: t(`team.${first.team}`) });
}

function podiumPicture(t: Translator, standings: Standing[], teams: TeamStanding[], rounds: number): Picture {
  const places = standings.map(({ rank, person, score, team }) => {
    return { rank, score, team, name: rawName(t, person), crestSeed: person?.userId ?? '' };
  });
  const described = byRank(places).map((tied) => {
    const names = tied.map(({ name }) => name);
    const named = fitting(names, ALT_NAMES_BUDGET);
    const unnamed = names.length - named.length;
    const name = t('name.andMore', { names: t.list(named, unnamed > 0 ? 'unit' : undefined), unnamed });
    return t('podium.altPlace', { ...tied[0], name });
  });
  const teamsDescribed = teams.map(({ team, score }) => t('team.alt', { team: t(`team.${team}`), score }));
  return {
    type: 'picture',
    name: 'podium',
    alt: t('podium.alt', { places: [...teamsDescribed, ...described].join('. ') }),
    fallback: null,
    draw: () => (teams.length > 0 ? drawTeamPodium(t, { rounds, places }, teams) : drawPodium(t, { rounds, places })),
  };
}
