import { award } from '../../game/badges/award.ts';
import { type Bracket, drawBracket, playersOf } from '../../game/tournament/bracket.ts';
import { type DuelEnd, moveOn, restartWaits } from '../../game/tournament/progress.ts';
import { championsPrize, TOURNAMENT_PLAYERS, type Tournament } from '../../game/tournament/tournament.ts';
import { findCharacter, saveCharacter } from '../../store/character/characters.ts';
import { findDuel } from '../../store/duel/duels.ts';
import { changeEntry, type Entry, findEntries } from '../../store/tournament/entries.ts';
import type { TournamentGame, TournamentRecord } from '../../store/tournament/tournaments.ts';
import type { Unit } from '../../store/unit.ts';
import { commitTournament } from './commit.ts';
import { countPrizesToday } from './limit.ts';

/**
 * Brings the tournament up to date with the clock, its duels and its players. It reads all that from the rows, so a
 * crash before it loses nothing, and running it twice changes nothing.
 */
export async function advance(unit: Unit, record: TournamentRecord, now: number): Promise<TournamentGame> {
  const { tournament } = record;
  if (!tournament.bracket && now < tournament.startsAt) return commitTournament(unit, record, tournament, now);
  const entries = await findEntries(unit, record.id);
  if (entries.length < TOURNAMENT_PLAYERS.min)
    return commitTournament(unit, record, { ...tournament, ending: 'tooFew' }, now);

  const before = tournament.bracket ?? (await seedByRating(unit, entries));
  const gone = entries.filter(({ person }) => !person).map(({ seed }) => seed);
  const bracket = moveOn(before, { now, gone, ended: await endedDuels(unit, before) });
  const final = bracket.matches.at(-1)?.result;
  if (final) {
    const champion = entries.find(({ seed }) => seed === final.winner);
    const isFirstTitle = !!champion && (await crown(unit, record.guildId, champion, now));
    return postAnew(unit, record, { ...tournament, bracket, ending: 'played', isFirstTitle }, now);
  }
  const callsPlayers = bracket.matches.some(
    ({ deadline }, index) => deadline !== null && before.matches[index]?.deadline === null,
  );
  return (callsPlayers ? postAnew : commitTournament)(unit, record, { ...tournament, bracket }, now);
}

/** The countdown, or each wait for `Ready`, starts again. */
export function withFullClock(record: TournamentRecord, now: number): TournamentRecord {
  const { tournament } = record;
  const { bracket, countdownMs } = tournament;
  const restarted = bracket ? { bracket: restartWaits(bracket, now) } : { startsAt: now + countdownMs };
  return { ...record, tournament: { ...tournament, ...restarted } };
}

function postAnew(unit: Unit, record: TournamentRecord, tournament: Tournament, now: number): Promise<TournamentGame> {
  const turned = {
    ...tournament,
    page: tournament.page + 1,
    spentMessageId: record.messageId ?? tournament.spentMessageId,
  };
  return commitTournament(unit, { ...record, messageId: null }, turned, now);
}

/** Of equal ratings, whoever joined first is seeded higher. */
async function seedByRating(unit: Unit, entries: Entry[]): Promise<Bracket> {
  const ranked = entries.toSorted((one, other) => other.rating - one.rating);
  for (const [seed, { id }] of ranked.entries()) await changeEntry(unit, id, { seed });
  return drawBracket(entries.length);
}

async function endedDuels(unit: Unit, bracket: Bracket): Promise<Map<string, DuelEnd>> {
  const ended = new Map<string, DuelEnd>();
  for (const [index, { duelId }] of bracket.matches.entries()) {
    if (duelId === null) continue;
    const duel = await findDuel(unit, duelId);
    if (duel?.status === 'live') continue;
    // A match's players sit in the order in which the bracket has them.
    const winner = playersOf(bracket, index).find((_, seat) => duel?.seats[seat]?.result?.outcome === 'win');
    ended.set(duelId, winner === undefined ? (duel?.status === 'finished' ? 'draw' : 'calledOff') : { winner });
  }
  return ended;
}

/** Pays the prize and gives the badge. Returns whether the badge is new. */
async function crown(unit: Unit, guildId: string, { id, person, paidWins }: Entry, now: number): Promise<boolean> {
  const before = person && (await findCharacter(unit, guildId, person.userId));
  if (!before) return false;
  const prize = championsPrize(paidWins, await countPrizesToday(unit, before, now));
  const { character, earned } = award({ ...before, xp: before.xp + prize }, ['champion']);
  await saveCharacter(unit, character);
  await changeEntry(unit, id, { champion: true, prize });
  return earned.includes('champion');
}
