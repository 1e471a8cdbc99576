import type { GameRef } from '../../store/games.ts';
import { deleteEntry, findOwnTournamentsAfter, type OwnTournament } from '../../store/tournament/entries.ts';
import { findEnteredTournaments, makeTournamentDue } from '../../store/tournament/tournaments.ts';
import type { Erasure, LongExportField } from '../privacy/feature-data.ts';
import { readInSlices, SLICE } from '../slices.ts';

export const tournamentsField: LongExportField = {
  tables: ['Tournament', 'TournamentEntry'],
  read: ({ context, character }) =>
    readInSlices<OwnTournament>(context, (unit, last) =>
      findOwnTournamentsAfter(unit, character, last?.id ?? '', SLICE.rows),
    ),
};

/** Before the draw the member's place is freed. After it they stay as a nameless seed, and their opponent has a bye. */
export const tournamentErasure: Erasure = {
  async release(unit, { characterId }, now): Promise<GameRef[]> {
    for (const { id, tournament } of await findEnteredTournaments(unit, characterId)) {
      if (!tournament.bracket) await deleteEntry(unit, id, characterId);
      await makeTournamentDue(unit, id, now);
    }
    // Each is redrawn as it wakes.
    return [];
  },
};
