import type { Game } from '../services/games.ts';
import type { GameKind, Games } from '../services/records.ts';
import type { GameViews } from './core/views/game-views.ts';
import { duelViews } from './features/duel/game-views.ts';
import { quizViews } from './features/quiz/game-views.ts';
import { raidViews } from './features/raid/game-views.ts';
import { tournamentViews } from './features/tournament/game-views.ts';

const VIEWS: { [Kind in GameKind]: GameViews<Games[Kind]> } = {
  duel: duelViews,
  quiz: quizViews,
  raid: raidViews,
  tournament: tournamentViews,
};

/** In the order in which a message lists them. */
export const SHOWN_KINDS = Object.keys(VIEWS) as GameKind[];

/** Hand it only games of that kind. */
export function viewsOf(kind: GameKind): GameViews<Game> {
  return VIEWS[kind];
}
