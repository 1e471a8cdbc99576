import { shownMs } from '../../../../game/quiz/standings.ts';
import { SECOND } from '../../../../game/time.ts';
import type { Translator } from '../../../../locales/translator.ts';
import type { QuizGame, Standing } from '../../../../services/quiz/commit.ts';
import { customId } from '../../../core/custom-id.ts';
import { toCsv } from '../../../core/exports/csv.ts';
import { go, leaderboardButton } from '../../../core/views/buttons.ts';
import { playerNamer } from '../../../core/views/names.ts';
import { pageButtons, paged } from '../../../core/views/paging.ts';
import { lines, rawName } from '../../../core/views/text.ts';
import { ACCENT, download, type View } from '../../../core/views/view.ts';
import { STANDINGS_ON_A_PAGE, standingLines } from './standings.ts';
import { teamLines, teamStandings } from './teams.ts';

/** A crowd that presses Results together shares one list of standings, and so one file for each language. */
const FILES = new WeakMap<Standing[], Map<Translator, Buffer>>();

export function resultsView(t: Translator, game: QuizGame, userId: string, askedPage: number): View {
  const { id, standings } = game;
  const { shown, page, pages } = paged(standings, STANDINGS_ON_A_PAGE, askedPage);
  const own = standings.find((player) => player.person?.userId === userId);
  const nameOf = playerNamer(t, own ? [...shown, own] : shown);
  return {
    accent: ACCENT.result,
    parts: [
      lines(`### ${t('results.title')}`, teamLines(t, game), `-# ${t('results.order')}`),
      standingLines(t, shown, nameOf, true) || t('results.nobody'),
      own && !shown.includes(own) ? t('results.own', { standing: standingLines(t, [own], nameOf, true) }) : null,
      download(t, 'quiz-results.csv', fileOf(t, game)),
      pageButtons(t, page, pages, (to) => customId('quiz', 'page', id, to)),
      [leaderboardButton(t, 'quiz'), go(t, 'history')],
    ],
  };
}

function fileOf(t: Translator, game: QuizGame): Buffer {
  const { standings } = game;
  const files = FILES.get(standings) ?? new Map<Translator, Buffer>();
  const file = files.get(t) ?? resultsCsv(t, game);
  FILES.set(standings, files.set(t, file));
  return file;
}

function resultsCsv(t: Translator, game: QuizGame): Buffer {
  const teams = teamStandings(game);
  const rows = game.standings.map((player) => {
    const { rank, person, score, answered, xp } = player;
    const own = teams.find(({ team }) => team === player.team);
    const teamCells = own ? [t(`team.${own.team}`), own.rank, own.score] : [];
    return [rank, rawName(t, person), score, answered, shownMs(player) / SECOND, xp, ...teamCells];
  });
  const teamColumns = teams.length > 0 ? ['team', 'team_rank', 'team_score'] : [];
  return toCsv(['rank', 'name', 'score', 'answered', 'seconds', 'xp', ...teamColumns], rows);
}
