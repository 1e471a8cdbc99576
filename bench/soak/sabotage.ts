import { CHECKS, type Evidence } from './checks.ts';
import type { Tables } from './tables.ts';

type Sabotage = (evidence: Evidence) => unknown;

const overpay =
  (column: string): Sabotage =>
  ({ tables }) => {
    tables.Character[0][column] += 1;
  };

/** A finished match. The warm-up sees to it that there is one. */
function matchIn({ Duel }: Tables): Tables['Duel'][number] | undefined {
  return Duel.find(({ tournamentId, status }) => tournamentId && status === 'finished');
}

const SABOTAGE: Record<keyof typeof CHECKS, Record<string, Sabotage>> = {
  'nothing shown is lost': {
    'lost moves': ({ tables }) => tables.Duel.map(({ turns }) => turns.splice(1, 2)),
    'a lost raid round': ({ tables }) =>
      tables.Raid.map(({ state }) => Object.assign(state, { round: state.round - 1 })),
    'a lost match': ({ tables }) => {
      const { state } = tables.Tournament.find(({ state }) => state.ending === 'played') ?? {};
      for (const match of state?.bracket.matches ?? []) match.result = null;
    },
    'a match that goes to its loser': ({ tables }) =>
      tables.DuelSeat.map((seat) => Object.assign(seat, { outcome: seat.outcome === 'win' ? 'loss' : 'win' })),
    'a lost title': ({ tables }) => tables.TournamentEntry.map((entry) => Object.assign(entry, { champion: 0 })),
    'lost answers': ({ tables }) => tables.Answer.splice(0, tables.Answer.length / 2),
  },
  'nothing is played twice': {
    'repeated answers': ({ tables }) => tables.Answer.push(...tables.Answer.slice(0, 100)),
    'a repeated raid round': ({ shown: { raidBoards } }) => [...raidBoards].map((board) => raidBoards.add(`${board}1`)),
    'a repeated match': ({ tables }) => matchIn(tables) && tables.Duel.push({ ...matchIn(tables) }),
    'a second champion': ({ tables }) => tables.TournamentEntry.map((entry) => Object.assign(entry, { champion: 1 })),
    'a repeated turn': ({ tables }) => tables.Duel.map(({ turns }) => turns.push(...turns.slice(-1))),
  },
  'every reward is paid once': {
    ...Object.fromEntries(
      ['xp', 'score', 'quizScore', 'wins', 'losses', 'draws', 'rating'].map((column) => [column, overpay(column)]),
    ),
    'a raid move that counts twice': ({ tables }) =>
      tables.RaidPlayer.map((row) => Object.assign(row, { attack: row.attack + 10 })),
    'a raid prize that escapes the taper': ({ tables: { Character, RaidPlayer } }) => {
      const [player] = RaidPlayer;
      for (const row of player ? [player, Character.find(({ id }) => id === player.characterId)] : []) row.xp += 5;
    },
    'a champion’s prize that was not earned': ({ tables: { Character, TournamentEntry } }) => {
      const entry = TournamentEntry.find(({ champion }) => champion);
      if (!entry) return;
      entry.prize += 25;
      Character.find(({ id }) => id === entry.characterId).xp += 25;
    },
    'a win that counts twice for the prize': ({ tables }) =>
      tables.TournamentEntry.map((entry) => Object.assign(entry, { paidWins: entry.paidWins + 1 })),
    'weekly points': ({ tables }) =>
      tables.WeekScore.push({ characterId: tables.Character[0].id, score: 1000, quizScore: 0 }),
  },
  'no request is illegal': {
    'an invalid body': (evidence) =>
      Object.assign(evidence, { refusals: [...evidence.refusals, { route: 'callback', code: 50035 }] }),
  },
  'nobody is stuck': {
    'an endless quiz': ({ tables }) => Object.assign(tables.Quiz[0] ?? {}, { endedAt: null }),
    'a channel held by a raid': ({ tables }) => Object.assign(tables.Raid[0] ?? {}, { occupiedChannel: 'somewhere' }),
    'an endless tournament': ({ tables }) => Object.assign(tables.Tournament[0] ?? {}, { endedAt: null }),
    'a channel held by a tournament': ({ tables }) =>
      Object.assign(tables.Tournament[0] ?? {}, { occupiedChannel: 'somewhere' }),
    'stale boards': ({ tables, openMessageIds }) => tables.Duel.map(({ messageId }) => openMessageIds.add(messageId)),
    'a held seat': ({ tables }) => Object.assign(tables.DuelSeat[0] ?? {}, { occupant: 'someone' }),
  },
  'no game is called off without cause': {
    'a stopped tournament': ({ tables }) =>
      tables.Tournament.push({
        ...tables.Tournament[0],
        channelId: 'elsewhere',
        state: { ending: 'stopped', bracket: null },
      }),
    'abandoned duels': ({ tables }) => tables.Duel.map((duel) => Object.assign(duel, { status: 'abandoned' })),
  },
  'no crash, and no error but the database’s': {
    'an error': ({ log }) => log.push('{"level":"error","msg":"An action failed"}'),
  },
  'no token is logged': {
    'the token': ({ log, token }) => log.push(token),
  },
};

/** Plants faults in copies of the run's own evidence. A check that misses one saw too little play, or is broken. */
export function blindChecks(evidence: Evidence): string[] {
  return Object.entries(SABOTAGE).flatMap(([name, planted]) => {
    const found = CHECKS[name](evidence).length;
    return Object.entries(planted).flatMap(([fault, sabotage]) => {
      const copy = structuredClone(evidence);
      sabotage(copy);
      return CHECKS[name](copy).length > found ? [] : `"${name}" missed ${fault}`;
    });
  });
}
