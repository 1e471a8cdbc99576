import type { TournamentGame } from '../../../services/records.ts';
import type { GameViews } from '../../core/views/game-views.ts';
import { tournamentView } from './views/tournament.ts';

export const tournamentViews: GameViews<TournamentGame> = {
  message: tournamentView,
  countStopped: (t, games) => [t('stopped.tournament', { count: games.length })],
};
