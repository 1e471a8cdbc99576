import { openTournament, type Tournament } from '../../game/tournament/tournament.ts';
import { readColumn } from '../damage/read-column.ts';
import { checkSaved, dueColumn, type GameRow, timesOf, toDate } from '../game-row.ts';
import type { Prisma } from '../generated/sqlite/client.ts';
import { shardKeyOf } from '../guilds.ts';
import type { Unit } from '../unit.ts';
import { tournamentCodec } from './codec.ts';
import type { Entry } from './entries.ts';

export interface TournamentRecord extends GameRow {
  kind: 'tournament';
  /** The starter's character. Null for a scheduled one, and once they are erased. */
  starterId: string | null;
  tournament: Tournament;
}

export interface TournamentGame extends TournamentRecord {
  /** By seed. */
  entries: Entry[];
}

async function select(unit: Unit, where: Prisma.TournamentWhereInput): Promise<TournamentRecord[]> {
  const rows = await unit.tables.tournament.findMany({ where, omit: { shardKey: true, occupiedChannel: true } });
  return rows.map(({ state, ...row }) => ({
    ...row,
    ...timesOf(row),
    kind: 'tournament',
    tournament: readColumn('Tournament', { id: row.id }, 'state', () => tournamentCodec.decode(state)),
  }));
}

export async function findTournament(unit: Unit, id: string): Promise<TournamentRecord | null> {
  return (await select(unit, { id }))[0] ?? null;
}

/** Those of a server, or of one of its channels. */
export function findUnfinishedTournaments(
  unit: Unit,
  guildId: string,
  channelId?: string,
): Promise<TournamentRecord[]> {
  return select(unit, { guildId, endedAt: null, channelId });
}

/** The unfinished ones that the character has joined. */
export function findEnteredTournaments(unit: Unit, characterId: string): Promise<TournamentRecord[]> {
  return select(unit, { endedAt: null, entries: { some: { characterId } } });
}

export async function createTournament(
  unit: Unit,
  { kind: _kind, tournament, ...row }: TournamentRecord,
): Promise<void> {
  await unit.tables.tournament.create({
    select: { id: true },
    data: {
      ...row,
      shardKey: shardKeyOf(row.guildId),
      occupiedChannel: row.channelId,
      state: tournamentCodec.encode(tournament),
      dueAt: dueColumn(unit, row.dueAt),
      createdAt: new Date(row.createdAt),
      endedAt: null,
    },
  });
}

export async function saveTournament(unit: Unit, record: TournamentRecord): Promise<TournamentRecord> {
  const version = record.version + 1;
  const { count } = await unit.tables.tournament.updateMany({
    where: { id: record.id, version: record.version },
    data: {
      state: tournamentCodec.encode(record.tournament),
      messageId: record.messageId,
      occupiedChannel: record.endedAt === null ? record.channelId : null,
      dueAt: dueColumn(unit, record.dueAt),
      endedAt: toDate(record.endedAt),
      interrupted: record.interrupted,
      version,
    },
  });
  checkSaved(record, count);
  return { ...record, version };
}

/** Has a running tournament look at once at what has changed around it. */
export async function makeTournamentDue(unit: Unit, id: string, now: number): Promise<void> {
  const where = { id, endedAt: null, dueAt: { gt: new Date(now) } };
  await unit.tables.tournament.updateMany({ where, data: { dueAt: dueColumn(unit, now) } });
}

/** It reads as stopped. A running one frees its channel, and comes due so that its players are told. */
export async function dropTournamentState(unit: Unit, id: string, now: number): Promise<void> {
  const { tables } = unit;
  const state = tournamentCodec.encode({ ...openTournament('tactics', 0, null, now), ending: 'stopped' });
  const ended = { occupiedChannel: null, endedAt: new Date(now), dueAt: dueColumn(unit, now) };
  await tables.tournament.updateMany({ where: { id, endedAt: null }, data: ended });
  await tables.tournament.updateMany({ where: { id }, data: { state, version: { increment: 1 } } });
}
