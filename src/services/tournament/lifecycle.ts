import { DAY } from '../../game/time.ts';
import { deleteUnjoinedTournaments } from '../../store/tournament/retention.ts';
import {
  findTournament,
  findUnfinishedTournaments,
  type TournamentGame,
  type TournamentRecord,
} from '../../store/tournament/tournaments.ts';
import type { Lifecycle } from '../lifecycle.ts';
import { advance, withFullClock } from './advance.ts';
import { commitPress, stop, withEntries } from './commit.ts';

const TOURNAMENTS_IN_A_SLICE = 100;

export const tournamentLifecycle: Lifecycle<TournamentGame, TournamentRecord> = {
  load: findTournament,
  findUnfinished: findUnfinishedTournaments,
  toShown: withEntries,
  wake: async (unit, record, now) => ({
    game: await advance(unit, record.interrupted ? withFullClock(record, now) : record, now),
  }),
  // It stays due when it was: waking early does no harm, and a duel may have ended meanwhile.
  restartClock: (unit, record, now) => commitPress(unit, withFullClock(record, now)),
  abandon: stop,
  pageOf: ({ tournament }) => tournament.page,
  spentMessageOf: ({ tournament }) => tournament.spentMessageId,
  deleteExpired: (unit, shards, now) => deleteUnjoinedTournaments(unit, shards, now - DAY, TOURNAMENTS_IN_A_SLICE),
};
