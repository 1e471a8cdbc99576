import {
  findTournament,
  findUnfinishedTournaments,
  type TournamentGame,
  type TournamentRecord,
} from '../../store/tournament/tournaments.ts';
import type { Lifecycle } from '../lifecycle.ts';
import { advance, withFullClock } from './advance.ts';
import { commitPress, stop, withEntries } from './commit.ts';

export const tournamentLifecycle: Lifecycle<TournamentGame, TournamentRecord> = {
  load: findTournament,
  findUnfinished: findUnfinishedTournaments,
  toShown: withEntries,
  async wake(unit, record, now) {
    const game = await advance(unit, record.interrupted ? withFullClock(record, now) : record, now);
    return { game, spentMessageId: game.messageId === null ? game.tournament.spentMessageId : null };
  },
  // It stays due when it was: waking early does no harm, and a duel may have ended meanwhile.
  restartClock: (unit, record, now) => commitPress(unit, withFullClock(record, now)),
  abandon: stop,
  pageOf: ({ tournament }) => tournament.page,
};
