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

const SCHEDULE = { id: 'planted', channelId: 'somewhere', game: 'quiz', roleId: 'a role', problem: null, failures: 0 };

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
    'lost homework': ({ tables }) => tables.Homework.splice(0),
    'a pupil’s lost finish': ({ shown: { cards } }) =>
      [...cards.values()].map((card) => Object.assign(card, { finished: 1000 })),
    'a scheduled game that was lost': ({ tables }) => tables.Schedule.push({ ...SCHEDULE, lastDate: 1 }),
    'a podium that was lost': ({ tables }) => tables.Schedule.push({ ...SCHEDULE, game: 'winners', lastDate: 1 }),
    'lost answers': ({ tables }) => tables.Answer.splice(0, tables.Answer.length / 2),
  },
  'nothing is played twice': {
    'repeated answers': ({ tables }) => tables.Answer.push(...tables.Answer.slice(0, 100)),
    'a repeated raid round': ({ shown: { raidBoards } }) => [...raidBoards].map((board) => raidBoards.add(`${board}1`)),
    'a repeated match': ({ tables }) => matchIn(tables) && tables.Duel.push({ ...matchIn(tables) }),
    'a second champion': ({ tables }) => tables.TournamentEntry.map((entry) => Object.assign(entry, { champion: 1 })),
    'a floor of the Spire that was not reached': ({ tables }) =>
      tables.Duel.map((duel) => Object.assign(duel, { towerFloor: 30 })),
    'a second post': ({ shown: { posts } }) => [...posts].map(([id, post]) => posts.set(`${id}1`, { ...post })),
    'a schedule that runs twice': ({ tables: { Quiz, Raid } }) =>
      [...Quiz, ...Raid].map(({ state }) => Object.assign(state, { scheduled: SCHEDULE })),
    'a repeated turn': ({ tables }) => tables.Duel.map(({ turns }) => turns.push(...turns.slice(-1))),
  },
  'every reward is paid once': {
    ...Object.fromEntries(
      ['xp', 'score', 'quizScore', 'wins', 'losses', 'draws', 'rating', 'spireBest', 'bestDayStreak'].map((column) => [
        column,
        overpay(column),
      ]),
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
    'a homework answer that counts twice': ({ tables: { Character, Homework, HomeworkProgress } }) =>
      Homework.map(({ id }) =>
        HomeworkProgress.push({
          homeworkId: id,
          characterId: Character[0].id,
          finishedAt: null,
          answered: 9,
          correct: 9,
          xp: 0,
        }),
      ),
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
    'a schedule with no job': ({ tables }) => tables.Schedule.push({ ...SCHEDULE, lastDate: null }),
    'a job that never runs': ({ tables }) =>
      tables.Job.push({ kind: 'schedule', key: 'planted', dueAt: 0, failures: 0 }),
    'a homework with no card': ({ tables }) =>
      tables.Homework.push({ id: 'planted', channelId: 'somewhere', messageId: null, questions: 1, createdAt: 0 }),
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

export const PLANTED_FAULTS = Object.entries(SABOTAGE).flatMap(([check, planted]) =>
  Object.keys(planted).map((fault) => `${check}: ${fault}`),
);

/** Plants each of `faults` in a copy of the run's own evidence. A check that misses one saw too little play, or is broken. */
export function missedFaults(evidence: Evidence, faults: string[]): string[] {
  return faults.filter((name) => {
    const [check, fault] = name.split(': ');
    const copy = structuredClone(evidence);
    SABOTAGE[check][fault](copy);
    return CHECKS[check](copy).length <= CHECKS[check](evidence).length;
  });
}
