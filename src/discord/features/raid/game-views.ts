import type { RaidGame } from '../../../services/raid/commit.ts';
import type { GameViews } from '../../core/views/game-views.ts';
import { raidView } from './views/raid.ts';

export const raidViews: GameViews<RaidGame> = {
  message: raidView,
  countStopped: (t, games) => [t('stopped.raid', { count: games.length })],
};
