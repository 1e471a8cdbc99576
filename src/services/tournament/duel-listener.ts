import type { DuelRecord } from '../../store/duel/record.ts';
import { countPaidWin } from '../../store/tournament/entries.ts';
import { makeTournamentDue } from '../../store/tournament/tournaments.ts';
import type { Unit } from '../../store/unit.ts';

export async function tellTournament(unit: Unit, { tournamentId, seats }: DuelRecord, now: number): Promise<undefined> {
  if (tournamentId === null) return;
  const winner = seats.find(({ result }) => result?.outcome === 'win' && result.xp > 0)?.person;
  if (winner) await countPaidWin(unit, tournamentId, winner.characterId);
  await makeTournamentDue(unit, tournamentId, now);
}
