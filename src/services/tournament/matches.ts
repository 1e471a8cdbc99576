import { type Bracket, type Match, nextMatchOf, playersOf, withMatch } from '../../game/tournament/bracket.ts';
import { timeToComeBack } from '../../game/tournament/progress.ts';
import { findCharacter } from '../../store/character/characters.ts';
import { findDuel, findLiveDuel } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import { makeTournamentDue, type TournamentGame } from '../../store/tournament/tournaments.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import { begin, createChallenge } from '../duel/begin.ts';
import type { Refusal } from '../refusal.ts';
import { commitPress, inTournament } from './commit.ts';

export type Readied =
  | { became: 'ready'; game: TournamentGame }
  /** The opponent was ready, but has gone into another duel since, and must press again. */
  | { became: 'opponentBusy'; game: TournamentGame; opponentId: string; deadline: number }
  /** `opponentId` is to be told that the match has begun. */
  | { became: 'duel'; duel: DuelRecord; opponentId?: string };

/** The second player to be ready starts the match, in the same commit. */
export function declareReady(context: Context, actor: Actor, id: string): Promise<Readied | Refusal> {
  return inTournament<Readied>(context, actor, id, async (unit, game) => {
    const { bracket, ending } = game.tournament;
    if (ending || !bracket) return { refused: 'tournamentOver', game };
    const own = game.entries.find(({ person }) => person?.userId === actor.userId);
    if (!own?.person) return { refused: 'notEntered' };
    const index = nextMatchOf(bracket, own.seed);
    const match = index === null ? undefined : bracket.matches[index];
    if (index === null || !match) return { refused: 'knockedOut', game };

    const ownMatch = match.duelId === null ? null : await findDuel(unit, match.duelId);
    if (ownMatch?.status === 'live') return { became: 'duel', duel: ownMatch };
    const opponent = game.entries[playersOf(bracket, index).find((seed) => seed !== own.seed) ?? -1];
    if (match.deadline === null || !opponent?.person) return { refused: 'matchNotDue', game };
    const otherDuel = own.isDuelling && (await findLiveDuel(unit, own.person.characterId));
    if (otherDuel) return { refused: 'seatTaken', wanted: 'match', duel: otherDuel };

    const save = (change: Partial<Match>): Promise<TournamentGame> =>
      commitPress(unit, game, { ...game.tournament, bracket: withMatch(bracket, index, change) });
    if (!match.ready.includes(opponent.seed)) return { became: 'ready', game: await save({ ready: [own.seed] }) };
    const opponentId = opponent.person.userId;
    if (opponent.isDuelling) {
      const wait = timeToComeBack(match.deadline, match.isExtended, context.clock.now());
      return {
        became: 'opponentBusy',
        game: await save({ ...wait, ready: [own.seed] }),
        opponentId,
        deadline: wait.deadline,
      };
    }
    const duel = await beginMatch(context, unit, actor, game, bracket, index);
    await save({ deadline: null, ready: [], duelId: duel.id });
    await makeTournamentDue(unit, id, context.clock.now());
    return { became: 'duel', duel, opponentId };
  });
}

export function showTournament(context: Context, actor: Actor, id: string): Promise<TournamentGame | Refusal> {
  return inTournament(context, actor, id, async (_unit, game) => game);
}

async function beginMatch(
  context: Context,
  unit: Unit,
  actor: Actor,
  { id: tournamentId, guildId, locale, entries, tournament: { mode } }: TournamentGame,
  bracket: Bracket,
  index: number,
): Promise<DuelRecord> {
  const [first, second] = playersOf(bracket, index).map((seed) => entries[seed]?.person);
  const challenger = first && (await findCharacter(unit, guildId, first.userId));
  if (!challenger || !second) throw new Error('A match was begun without both its players');
  const challenge = await createChallenge(unit, actor, challenger, { mode, friendly: true, tournamentId, locale });
  return begin(context, unit, { ...challenge, seats: [challenge.seats[0], { person: second, result: null }] });
}
