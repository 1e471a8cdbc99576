import { DAY } from '../../src/game/time.ts';

interface Turn {
  action: { type: string } | null;
  position: {
    turn: number;
    fighters: { health: number; classId?: string }[];
    outcome: { winner: number | null } | null;
  };
}

interface StoredMatch {
  duelId: string | null;
  result: { winner: number | null; by: string } | null;
}

export interface GameRow {
  id: string;
  channelId: string;
  messageId: string | null;
  dueAt: number | null;
  createdAt: number;
  endedAt: number | null;
}

/** The role that a scheduled game pinged. */
interface Pinging {
  pingRoleId?: string | null;
  scheduled?: { roleId: string | null } | null;
}

type Numbers<Name extends string> = Record<Name, number>;

/** The rows as the database holds them, read with plain SQL. */
export interface Tables {
  /** By the bot's clock. */
  readAt: number;
  Character: ({ id: string; userId: string; displayName: string } & Numbers<
    'level' | 'xp' | 'score' | 'quizScore' | 'answered' | 'wins' | 'losses' | 'draws' | 'rating' | 'ratedDuels'
  > &
    Numbers<'pointsDay' | 'dayPoints' | 'floorsCleared' | 'spireBest' | 'bestDayStreak'>)[];
  Answer: {
    characterId: string;
    source: string;
    gameId: string;
    step: number;
    given: string | null;
    correct: number;
    repeated: number;
    chosen: number;
    hinted: number;
    answeredAt: number;
    question: { level?: number; topic?: string; list?: string };
  }[];
  WeekScore: ({ characterId: string } & Numbers<'score' | 'quizScore'>)[];
  Duel: (GameRow & {
    status: string;
    mode: string;
    computer: string | null;
    towerFloor: number | null;
    tournamentId: string | null;
    state: { strandedAt: number | null; awaited: object | null } | null;
    turns: Turn[];
  })[];
  DuelSeat: ({ duelId: string; characterId: string; occupant: string | null; outcome: string | null } & Numbers<
    'seat' | 'xp' | 'endedAt'
  > & { ratingBefore: number | null; ratingAfter: number | null })[];
  Quiz: (GameRow & {
    occupiedChannel: string | null;
    state: Pinging & { ending?: string; settings: { teams?: number; list?: object } };
  })[];
  QuizPlayer: { quizId: string; characterId: string; score: number; answered: number; weekPoints: number }[];
  Raid: (GameRow & {
    occupiedChannel: string | null;
    state: Pinging & { phase: string; ending?: string } & Numbers<'round' | 'bossHealth' | 'partyHealth'>;
  })[];
  RaidPlayer: ({ raidId: string; characterId: string } & Numbers<
    'attack' | 'heal' | 'guard' | 'heldStrength' | 'answered' | 'prize' | 'xp'
  >)[];
  Tournament: (GameRow & {
    occupiedChannel: string | null;
    state: Pinging & { ending: string | null; bracket: { matches: StoredMatch[] } | null };
  })[];
  TournamentEntry: ({ tournamentId: string; characterId: string } & Numbers<
    'seed' | 'paidWins' | 'champion' | 'prize'
  >)[];
  Homework: { id: string; channelId: string; messageId: string | null; questions: number; createdAt: number }[];
  HomeworkProgress: ({ homeworkId: string; characterId: string; finishedAt: number | null } & Numbers<
    'answered' | 'correct' | 'xp'
  >)[];
  Schedule: (Record<'id' | 'channelId' | 'game' | 'roleId', string> & {
    lastDate: number | null;
    failures: number;
    problem: string | null;
  })[];
  Job: { kind: string; key: string; dueAt: number; failures: number }[];
}

const TEXT_OF_DIGITS = /^(id|key|\w+Id|given|occup\w+)$/;

/** From what `dumpDatabase` gave. */
export function tablesIn(dump: string, readAt: number): Tables {
  const tables = {
    Character: [],
    Answer: [],
    WeekScore: [],
    Duel: [],
    DuelSeat: [],
    Quiz: [],
    QuizPlayer: [],
    Raid: [],
    RaidPlayer: [],
    Tournament: [],
    TournamentEntry: [],
    Homework: [],
    HomeworkProgress: [],
    Schedule: [],
    Job: [],
  };
  for (const line of dump.split('\n')) {
    const table = line.slice(0, line.indexOf(' '));
    tables[table]?.push(JSON.parse(line.slice(table.length), readColumn));
  }
  return { ...tables, readAt };
}

/** The bot deletes a raid or tournament that nobody played a day after its end, so these are kept from the reading before. */
export function withSweptGames(tables: Tables, before: Tables): Tables {
  const withSwept = <Row extends GameRow>(rows: Row[], earlier: Row[]): Row[] => [
    ...earlier.filter(
      ({ id, endedAt }) => endedAt !== null && endedAt <= tables.readAt - DAY && !rows.some((row) => row.id === id),
    ),
    ...rows,
  ];
  return {
    ...tables,
    Raid: withSwept(tables.Raid, before.Raid),
    Tournament: withSwept(tables.Tournament, before.Tournament),
  };
}

/** Evens out the two engines: SQLite's dump has integers as text, and PostgreSQL has true booleans. */
function readColumn(name: string, value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string' || TEXT_OF_DIGITS.test(name)) return value;
  if (name === 'turns') return JSON.parse(`[${value.trim().replaceAll('\n', ',')}]`);
  if (name === 'state' || name === 'question') return JSON.parse(value);
  if (/^-?\d+$/.test(value)) return Number(value);
  return name.endsWith('At') ? Date.parse(/Z$|\+\d\d:\d\d$/.test(value) ? value : `${value}Z`) : value;
}
