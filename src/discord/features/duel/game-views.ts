import type { DuelRecord } from '../../../services/records.ts';
import type { GameViews } from '../../core/views/game-views.ts';
import { matchBegunView } from '../tournament/views/match.ts';
import { duelView } from './views/duel.ts';
import { reminderView } from './views/prompts.ts';
import { carriedOnView, strandedView } from './views/stranded.ts';

export const duelViews: GameViews<DuelRecord> = {
  message(t, duel) {
    const strandedAt = duel.status === 'live' ? (duel.state?.strandedAt ?? null) : null;
    return strandedAt === null ? duelView(t, duel) : strandedView(t, duel, strandedAt);
  },
  reminder(t, duel, userId) {
    if (duel.tournamentId && duel.state?.turn === 1 && !duel.state.warned) return matchBegunView(t, duel, userId);
    const isToMove = duel.state && duel.seats[duel.state.toMove].person?.userId === userId;
    return (isToMove ? reminderView : carriedOnView)(t, duel, userId);
  },
  countStopped(t, games) {
    const challenges = games.filter(({ state }) => !state).length;
    const duels = games.length - challenges;
    return [
      duels > 0 && t('stopped.duel', { count: duels }),
      challenges > 0 && t('stopped.challenge', { count: challenges }),
    ].filter((words) => words !== false);
  },
};
