import type { Seed } from '../../game/tournament/bracket.ts';
import { PERSON_COLUMNS, type Person, personOf } from '../character/characters.ts';
import type { TournamentEntry } from '../generated/sqlite/client.ts';
import type { Unit } from '../unit.ts';

export interface Entry extends Pick<TournamentEntry, 'id' | 'paidWins' | 'champion' | 'prize'> {
  seed: Seed;
  /** Null once the member is erased. */
  person: Person | null;
  rating: number;
  /** They are in a duel, which may be their match. */
  isDuelling: boolean;
}

/** A tournament that a character started, joined, or both. */
export interface OwnTournament {
  id: string;
  channelId: string;
  createdAt: Date;
  endedAt: Date | null;
  started: boolean;
  entry: Pick<TournamentEntry, 'seed' | 'paidWins' | 'champion' | 'prize'> | null;
}

/** By seed. */
export async function findEntries(unit: Unit, tournamentId: string): Promise<Entry[]> {
  const rows = await unit.tables.tournamentEntry.findMany({
    where: { tournamentId },
    omit: { tournamentId: true },
    include: { character: { select: { ...PERSON_COLUMNS, rating: true } } },
    orderBy: { seed: 'asc' },
  });
  const seats = await unit.tables.duelSeat.findMany({
    where: { occupant: { in: rows.flatMap(({ characterId }) => characterId ?? []) } },
    select: { occupant: true },
  });
  return rows.map(({ character, characterId, ...entry }) => ({
    ...entry,
    person: character && personOf(character),
    rating: character?.rating ?? 0,
    isDuelling: seats.some(({ occupant }) => occupant === characterId),
  }));
}

export async function addEntry(
  unit: Unit,
  data: Pick<TournamentEntry, 'id' | 'tournamentId' | 'characterId' | 'seed'>,
): Promise<void> {
  await unit.tables.tournamentEntry.create({ data, select: { id: true } });
}

export async function changeEntry(
  unit: Unit,
  id: string,
  data: Partial<Pick<Entry, 'seed' | 'champion' | 'prize'>>,
): Promise<void> {
  await unit.tables.tournamentEntry.updateMany({ where: { id }, data });
}

export async function deleteEntry(unit: Unit, tournamentId: string, characterId: string): Promise<void> {
  await unit.tables.tournamentEntry.deleteMany({ where: { tournamentId, characterId } });
}

export async function countPaidWin(unit: Unit, tournamentId: string, characterId: string): Promise<void> {
  await unit.tables.tournamentEntry.updateMany({
    where: { tournamentId, characterId },
    data: { paidWins: { increment: 1 } },
  });
}

export function countPrizesSince(unit: Unit, characterId: string, since: number): Promise<number> {
  const where = { characterId, prize: { gt: 0 }, tournament: { endedAt: { gte: new Date(since) } } };
  return unit.tables.tournamentEntry.count({ where });
}

export async function findOwnTournamentsAfter(
  unit: Unit,
  { id: characterId, guildId }: { id: string; guildId: string },
  afterId: string,
  take: number,
): Promise<OwnTournament[]> {
  const rows = await unit.tables.tournament.findMany({
    where: { guildId, id: { gt: afterId }, OR: [{ starterId: characterId }, { entries: { some: { characterId } } }] },
    select: {
      id: true,
      channelId: true,
      createdAt: true,
      endedAt: true,
      starterId: true,
      entries: { where: { characterId }, omit: { id: true, tournamentId: true, characterId: true } },
    },
    orderBy: { id: 'asc' },
    take,
  });
  return rows.map(({ starterId, entries: [entry = null], ...row }) => ({
    ...row,
    started: starterId === characterId,
    entry,
  }));
}
