import { DAY } from '../../src/game/time.ts';
import { buttonsOf, type Message, textOf } from '../../src/standin/index.ts';
import type { Tables } from './tables.ts';

// The rules are written out again here, so that a slip in the bot's own code cannot cancel itself out.
const PRIZE_FOR_A_WIN = 25;
const TAPER = [1, 0.5, 0.25];

type Tournament = Tables['Tournament'][number];
type Duel = Tables['Duel'][number];

/** A match of a stored bracket. Players are characters' ids. */
interface Match {
  players: string[];
  winner: string | undefined;
  by: string | undefined;
  duelId: string | null;
  duels: Duel[];
}

/** What a bracket says, a line for each: who is called to play, who is out, and who is the champion. */
export function bracketFactsOn(message: Message): string[] {
  const [, id] = /^1:tournament:(\w+):0:(ready|again)$/.exec(buttonsOf(message)[0]?.customId ?? '') ?? [];
  if (!id) return [];
  const text = textOf(message);
  const outLines = text.match(/^-# (Out|Not ready).*$/gm) ?? [];
  return [
    ...[...text.matchAll(/<@(\d+)> vs \S+ <@(\d+)>/g)].map(([, one, other]) => `called ${one} ${other}`),
    ...outLines.flatMap((line) => line.match(/Member \d+/g) ?? []).map((name) => `out ${name}`),
    ...[...text.matchAll(/(Member \d+).* is the champion/g)].map(([, name]) => `champion ${name}`),
  ].map((fact) => `${id} ${fact}`);
}

/** Whatever a bracket said must stand in the stored one, and so must the result of each duel. */
export function lostMatches(facts: Set<string>, tables: Tables): string[] {
  const characters = new Map(tables.Character.map((character) => [character.id, character]));
  const stored = new Set<string>();
  const lost: string[] = [];
  for (const tournament of tables.Tournament) {
    const { id, dueAt, state } = tournament;
    const matches = matchesOf(tournament, tables);
    for (const { players, winner, by, duelId, duels } of matches) {
      stored.add(`${id} called ${players.map((player) => characters.get(player).userId).join(' ')}`);
      const losers = by ? players.filter((player) => player !== winner) : [];
      for (const loser of losers) stored.add(`${id} out ${characters.get(loser).displayName}`);
      for (const duel of duels.filter(({ status }) => status === 'finished')) {
        // The bracket takes a result in at its next wake.
        const isAwaited = duelId === duel.id && (dueAt !== null || state.ending === 'stopped');
        const duelWinner = winnerOf(duel, tables);
        const isTakenIn = duelWinner ? by === 'win' && winner === duelWinner : by === 'draw';
        if (!isAwaited && !isTakenIn) lost.push(`Tournament ${id} lacks the result of duel ${duel.id}`);
      }
    }
    for (const { characterId } of championsOf(tournament, tables))
      stored.add(`${id} champion ${characters.get(characterId).displayName}`);
  }
  return [...lost, ...[...facts].flatMap((fact) => (stored.has(fact) ? [] : `Shown and not stored: ${fact}`))];
}

/** A match has one duel with a result, after one at most that was called off. The final's winner alone is champion. */
export function repeatedMatches(tables: Tables): string[] {
  return tables.Tournament.flatMap((tournament) => {
    const matches = matchesOf(tournament, tables);
    const strays = tables.Duel.filter(
      (duel) => duel.tournamentId === tournament.id && !matches.some(({ duels }) => duels.includes(duel)),
    );
    const misplayed = matches.filter(({ by, duels }) => {
      const played = duels.filter(({ status }) => status !== 'abandoned').length;
      const expected = by ? [Number(by === 'win' || by === 'draw')] : [0, 1];
      return duels.length > 2 || !expected.includes(played);
    });
    const champions = championsOf(tournament, tables).map(({ characterId }) => characterId);
    const isCrowned = champions.join() === (matches.at(-1)?.winner ?? '');
    return [
      ...strays.map(({ id }) => `duel ${id} is no match of its bracket`),
      ...misplayed.map(({ players, by, duels }) => `${players.join(' and ')} had ${duels.length} duels for a ${by}`),
      ...(isCrowned ? [] : [`its champions are [${champions}]`]),
    ].map((fault) => `Tournament ${tournament.id}: ${fault}`);
  });
}

/** The paid wins and prizes that a character's entries hold, and those that their stored duels earned. */
export function tournamentAccounts(tables: Tables, characterId: string): [string, string] {
  const [held, earned] = [[], []];
  const prizeDays: number[] = [];
  const paidWins = tables.DuelSeat.filter(
    (seat) => seat.characterId === characterId && seat.outcome === 'win' && seat.xp > 0,
  ).map(({ duelId }) => tables.Duel.find(({ id }) => id === duelId).tournamentId);
  for (const { id, endedAt } of tables.Tournament.toSorted((a, b) => a.endedAt - b.endedAt)) {
    const entry = tables.TournamentEntry.find((row) => row.tournamentId === id && row.characterId === characterId);
    if (!entry) continue;
    const wins = paidWins.filter((tournamentId) => tournamentId === id).length;
    const day = Math.floor(endedAt / DAY);
    const share = TAPER[prizeDays.filter((earlier) => earlier === day).length] ?? 0;
    const prize = entry.champion ? Math.round(PRIZE_FOR_A_WIN * wins * share) : 0;
    if (prize > 0) prizeDays.push(day);
    held.push(`${entry.paidWins}/${entry.prize}`);
    earned.push(`${wins}/${prize}`);
  }
  return [held.join(), earned.join()];
}

function matchesOf({ id, state: { bracket } }: Tournament, tables: Tables): Match[] {
  if (!bracket) return [];
  const entries = tables.TournamentEntry.filter(({ tournamentId }) => tournamentId === id);
  const playerOf = (seed: number | undefined): string | undefined =>
    entries.find((entry) => entry.seed === seed)?.characterId;
  let seeds = [0];
  while (seeds.length <= bracket.matches.length) seeds = seeds.flatMap((seed) => [seed, 2 * seeds.length - 1 - seed]);
  const places = [...seeds, ...bracket.matches.map(({ result }) => result?.winner)].map(playerOf);
  const duels = tables.Duel.filter(({ tournamentId }) => tournamentId === id);
  return bracket.matches.map(({ result, duelId }, index) => {
    const players = places.slice(2 * index, 2 * index + 2).filter(Boolean);
    const isTheirs = (duel: Duel): boolean =>
      players.length === 2 && seatsOf(duel, tables).every(({ characterId }) => players.includes(characterId));
    return { players, winner: playerOf(result?.winner), by: result?.by, duelId, duels: duels.filter(isTheirs) };
  });
}

function championsOf({ id }: Tournament, { TournamentEntry }: Tables): Tables['TournamentEntry'] {
  return TournamentEntry.filter(({ tournamentId, champion }) => tournamentId === id && champion);
}

function winnerOf(duel: Duel, tables: Tables): string | undefined {
  return seatsOf(duel, tables).find(({ outcome }) => outcome === 'win')?.characterId;
}

function seatsOf({ id }: Duel, { DuelSeat }: Tables): Tables['DuelSeat'] {
  return DuelSeat.filter(({ duelId }) => duelId === id);
}
