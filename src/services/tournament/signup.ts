import { SECOND } from '../../game/time.ts';
import {
  openTournament,
  TOURNAMENT_PLAYERS,
  TOURNAMENT_STARTS_IN,
  type TournamentMode,
} from '../../game/tournament/tournament.ts';
import { saveCharacter } from '../../store/character/characters.ts';
import { addEntry, deleteEntry } from '../../store/tournament/entries.ts';
import {
  createTournament,
  findUnfinishedTournaments,
  type TournamentGame,
  type TournamentRecord,
} from '../../store/tournament/tournaments.ts';
import type { Unit } from '../../store/unit.ts';
import { loadCharacter } from '../character/characters.ts';
import { type Actor, type Context, newId, type Venue } from '../context.ts';
import { isStarterOrModerator, type Presser } from '../presser.ts';
import type { Refusal } from '../refusal.ts';
import { advance } from './advance.ts';
import { commitPress, inTournament, stop, withEntries } from './commit.ts';

export interface TournamentRequest {
  mode?: TournamentMode;
  startsInSeconds?: number;
  pingRoleId?: string | null;
}

export function startTournament(
  context: Context,
  actor: Actor,
  asked: TournamentRequest,
): Promise<TournamentGame | Refusal> {
  return context.store.run((unit) => openSignup(unit, actor, asked, context.clock.now(), actor));
}

/** A scheduled tournament has no `starter`. */
export async function openSignup(
  unit: Unit,
  { guildId, channelId, locale }: Venue,
  { mode = 'tactics', startsInSeconds = TOURNAMENT_STARTS_IN.usual, pingRoleId = null }: TournamentRequest,
  now: number,
  starter?: Actor,
): Promise<TournamentGame | Refusal> {
  const [running] = await findUnfinishedTournaments(unit, guildId, channelId);
  if (running) return { refused: 'tournamentRunning', game: await withEntries(unit, running) };
  const tournament = openTournament(mode, (startsInSeconds || TOURNAMENT_STARTS_IN.max) * SECOND, pingRoleId, now);
  const record: TournamentRecord = {
    kind: 'tournament',
    id: newId(),
    guildId,
    channelId,
    messageId: null,
    locale,
    starterId: starter ? (await saveCharacter(unit, await loadCharacter(unit, starter))).id : null,
    tournament,
    version: 0,
    dueAt: tournament.startsAt,
    interrupted: false,
    createdAt: now,
    endedAt: null,
  };
  await createTournament(unit, record);
  return { ...record, entries: [] };
}

export function joinTournament(context: Context, actor: Actor, id: string): Promise<TournamentGame | Refusal> {
  return inSignup(context, actor, id, async (unit, game) => {
    const { entries } = game;
    if (entries.some(({ person }) => person?.userId === actor.userId)) return { refused: 'alreadyEntered', game };
    if (entries.length >= TOURNAMENT_PLAYERS.max) return { refused: 'tournamentFull', most: TOURNAMENT_PLAYERS.max };
    const character = await saveCharacter(unit, await loadCharacter(unit, actor));
    const seed = (entries.at(-1)?.seed ?? -1) + 1;
    await addEntry(unit, { id: newId(), tournamentId: id, characterId: character.id, seed });
    return commitPress(unit, game);
  });
}

export function leaveTournament(context: Context, actor: Actor, id: string): Promise<TournamentGame | Refusal> {
  return inSignup(context, actor, id, async (unit, game) => {
    const own = game.entries.find(({ person }) => person?.userId === actor.userId)?.person;
    if (!own) return { refused: 'notEntered' };
    await deleteEntry(unit, id, own.characterId);
    return commitPress(unit, game);
  });
}

export function drawNow(context: Context, actor: Presser, id: string): Promise<TournamentGame | Refusal> {
  return inSignup(context, actor, id, async (unit, game) => {
    if (!(await isStarterOrModerator(unit, actor, game))) return { refused: 'onlyOrganiser' };
    if (game.entries.length < TOURNAMENT_PLAYERS.min) return { refused: 'tooFewEntered', min: TOURNAMENT_PLAYERS.min };
    const now = context.clock.now();
    return advance(unit, { ...game, tournament: { ...game.tournament, startsAt: now } }, now);
  });
}

/** Only before the start: later, whoever started it may be losing. */
export function callTournamentOff(context: Context, actor: Presser, id: string): Promise<TournamentGame | Refusal> {
  return inSignup(context, actor, id, async (unit, game) =>
    (await isStarterOrModerator(unit, actor, game))
      ? stop(unit, game, context.clock.now())
      : { refused: 'onlyOrganiser' },
  );
}

function inSignup(
  context: Context,
  actor: Actor,
  id: string,
  work: (unit: Unit, game: TournamentGame) => Promise<TournamentGame | Refusal>,
): Promise<TournamentGame | Refusal> {
  return inTournament(context, actor, id, async (unit, game) => {
    const { ending, bracket } = game.tournament;
    return ending || bracket ? { refused: ending ? 'tournamentOver' : 'tournamentStarted', game } : work(unit, game);
  });
}
