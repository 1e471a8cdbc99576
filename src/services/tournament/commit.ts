import { nextAlarm, type Tournament } from '../../game/tournament/tournament.ts';
import { findEntries } from '../../store/tournament/entries.ts';
import {
  findTournament,
  saveTournament,
  type TournamentGame,
  type TournamentRecord,
} from '../../store/tournament/tournaments.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import { endedNow } from '../ending.ts';
import type { Refusal } from '../refusal.ts';

export async function withEntries(unit: Unit, record: TournamentRecord): Promise<TournamentGame> {
  return { ...record, entries: await findEntries(unit, record.id) };
}

/** For a tournament that has taken in everything up to `now`. An ending frees the channel. */
export async function commitTournament(
  unit: Unit,
  record: TournamentRecord,
  tournament: Tournament,
  now: number,
): Promise<TournamentGame> {
  const times = tournament.ending ? endedNow(now) : { dueAt: nextAlarm(tournament, now) };
  return withEntries(unit, await saveTournament(unit, { ...record, ...times, tournament, interrupted: false }));
}

/** For a member's press. It leaves the tournament due and interrupted if it was, since only a wake moves the bracket on. */
export async function commitPress(
  unit: Unit,
  record: TournamentRecord,
  tournament: Tournament = record.tournament,
): Promise<TournamentGame> {
  return withEntries(unit, await saveTournament(unit, { ...record, tournament }));
}

export function stop(unit: Unit, record: TournamentRecord, now: number): Promise<TournamentGame> {
  return commitTournament(unit, record, { ...record.tournament, ending: 'stopped' }, now);
}

export function inTournament<Result>(
  context: Context,
  { guildId }: Actor,
  id: string,
  work: (unit: Unit, game: TournamentGame) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return context.store.run<Result | Refusal>(async (unit) => {
    const record = await findTournament(unit, id);
    return record?.guildId === guildId ? work(unit, await withEntries(unit, record)) : { refused: 'gameGone' };
  });
}
