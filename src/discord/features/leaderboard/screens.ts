import { DAILY_CAP } from '../../../game/practice/weekly-points.ts';
import { DAY } from '../../../game/time.ts';
import type { RankedEntry } from '../../../services/leaderboard/leaderboard.ts';
import { hasWeeks, PLACES_ON_A_PAGE, RANKINGS } from '../../../services/leaderboard/leaderboard.ts';
import type { Screens } from '../../gallery/sample.ts';
import { NOW, samplePerson, times } from '../../gallery/sample.ts';
import { leaderboardView } from './views.ts';

export const leaderboardScreens: Screens = {
  leaderboard(t, sample) {
    const entry = (rank: number): RankedEntry => ({
      rank,
      person: samplePerson(sample, rank),
      value: sample.amount,
      tieBreaker: sample.amount,
    });
    const places = times(Math.min(sample.players, PLACES_ON_A_PAGE), (index) => entry(index + 1));
    return RANKINGS.flatMap((by) => {
      const board = {
        by,
        page: 1,
        hasMore: true,
        pointsToday: DAILY_CAP,
        asker: samplePerson(sample),
        ratedDuels: sample.amount,
      };
      const weekEndsAt = hasWeeks(by) ? NOW + DAY : null;
      return [
        leaderboardView(t, { ...board, period: 'week', weekEndsAt, places, own: entry(sample.amount) }),
        leaderboardView(t, { ...board, period: 'week', weekEndsAt, places, own: null }),
        leaderboardView(t, { ...board, period: 'all', weekEndsAt: null, places: [], own: null }),
      ];
    });
  },
};
