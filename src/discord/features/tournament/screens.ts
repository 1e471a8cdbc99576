import { type Bracket, drawBracket, playersOf, withMatch } from '../../../game/tournament/bracket.ts';
import { type DuelEnd, moveOn, READY_MS } from '../../../game/tournament/progress.ts';
import { openTournament, TOURNAMENT_PLAYERS, type Tournament } from '../../../game/tournament/tournament.ts';
import type { TournamentGame } from '../../../services/records.ts';
import {
  GAME_ID,
  GAME_ROW,
  NOW,
  type Sample,
  type Screens,
  SNOWFLAKE,
  samplePerson,
  times,
} from '../../gallery/sample.ts';
import { refusalView } from '../../refusals.ts';
import { duelViews } from '../duel/game-views.ts';
import { sampleDuel } from '../duel/samples.ts';
import { matchBegunView } from './views/match.ts';
import { opponentBusyView, privateBracketView, tournamentView } from './views/tournament.ts';

function sizeOf({ players }: Sample): number {
  return Math.min(2 * players, TOURNAMENT_PLAYERS.max);
}

export function sampleTournament(sample: Sample, state: Partial<Tournament> = {}, entry: object = {}): TournamentGame {
  const champion = state.bracket?.matches.at(-1)?.result?.winner;
  const entries = times(sizeOf(sample), (seed) => ({
    id: GAME_ID,
    seed,
    person: samplePerson(sample, seed),
    rating: 1500,
    isDuelling: false,
    paidWins: 0,
    champion: seed === champion,
    prize: sample.amount,
    ...entry,
  }));
  const tournament = { ...openTournament('tactics', READY_MS, '8'.repeat(20), NOW), ...state };
  return { ...GAME_ROW, kind: 'tournament', starterId: null, tournament, entries };
}

/** A bracket in which the first open match has ended in each of these ways, one after another. */
function after(sample: Sample, ends: ('win' | 'noShow' | 'draw' | 'calledOff')[]): Bracket {
  const movedOn = (bracket: Bracket, end?: DuelEnd): Bracket =>
    moveOn(bracket, { now: NOW, gone: [], ended: new Map(end && [[GAME_ID, end]]) });
  return ends.reduce(
    (bracket, end) => {
      const index = bracket.matches.findIndex(({ result }) => !result);
      const [winner = 0] = playersOf(bracket, index);
      if (end === 'noShow') return movedOn(withMatch(bracket, index, { deadline: NOW, ready: [winner] }));
      return movedOn(withMatch(bracket, index, { deadline: null, duelId: GAME_ID }), end === 'win' ? { winner } : end);
    },
    movedOn(drawBracket(sizeOf(sample))),
  );
}

export const tournamentScreens: Screens = {
  signup: (t, sample) =>
    [sampleTournament(sample), { ...sampleTournament(sample), entries: [] }].map((game) => tournamentView(t, game)),

  bracket(t, sample) {
    const underWay = after(sample, ['win', 'calledOff']);
    const fought = underWay.matches.map((match) =>
      match.deadline ? { ...match, deadline: null, duelId: GAME_ID } : match,
    );
    return [
      tournamentView(t, sampleTournament(sample, { bracket: after(sample, []) })),
      tournamentView(t, sampleTournament(sample, { bracket: after(sample, []) }, { isDuelling: true })),
      tournamentView(t, sampleTournament(sample, { bracket: underWay })),
      privateBracketView(t, sampleTournament(sample, { bracket: { ...underWay, matches: fought } })),
    ];
  },

  champion(t, sample) {
    const wins = times(sizeOf(sample) - 4, () => 'win' as const);
    const bracket = after(sample, ['noShow', 'draw', 'calledOff', 'calledOff', ...wins]);
    const deserted = withMatch(bracket, bracket.matches.length - 1, { result: { winner: null, by: 'noShow' } });
    return [
      sampleTournament(sample, { bracket, ending: 'played', isFirstTitle: true }),
      sampleTournament(sample, { bracket, ending: 'played' }, { prize: 0 }),
      sampleTournament(sample, { bracket: deserted, ending: 'played' }),
      sampleTournament(sample, { ending: 'tooFew' }),
      sampleTournament(sample, { ending: 'stopped' }),
    ].map((game) => tournamentView(t, game));
  },

  match(t, sample) {
    const duel = { ...sampleDuel(sample), tournamentId: GAME_ID };
    return [
      duelViews.message(t, duel),
      duelViews.message(t, { ...duel, status: 'abandoned' }),
      matchBegunView(t, duel, SNOWFLAKE),
      opponentBusyView(t, { opponentId: SNOWFLAKE, deadline: NOW }),
      refusalView(t, { refused: 'seatTaken', wanted: 'match', duel }),
      refusalView(t, { refused: 'tournamentFull', most: TOURNAMENT_PLAYERS.max }),
      refusalView(t, { refused: 'tooFewEntered', min: TOURNAMENT_PLAYERS.min }),
    ];
  },
};
