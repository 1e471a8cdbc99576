import type { Exchange } from '../../src/standin/index.ts';
import type { Closure } from './chaos.ts';
import { lostClasswork, repeatedClasswork, stuckClasswork } from './classwork.ts';
import { unfinishedWork } from './ending.ts';
import { misPaid, repeatedFloors } from './ledger.ts';
import { lostRaidRounds, repeatedRaidPlay } from './raids.ts';
import type { GameRow, Tables } from './tables.ts';
import { lostMatches, repeatedMatches } from './tournaments.ts';
import type { Shown } from './witness.ts';

export interface Evidence {
  shown: Shown;
  tables: Tables;
  /** The characters that were made before the bot first started, as they then stood. */
  veterans: Tables['Character'];
  counts: Record<'actions' | 'replies' | 'strikes', number>;
  lostAtKills: Set<string>;
  /** The messages that still invite play. */
  openMessageIds: Set<string>;
  closures: Closure[];
  turnedAway: string[];
  refusals: readonly Exchange[];
  log: string[];
  crashes: string[];
  token: string;
}

/** A well-formed request can lose a race: its message has just been deleted, or its 3 seconds have passed. */
const LOST_RACES = [10008, 10062];
/** How every interaction token begins. */
const INTERACTION_TOKEN = Buffer.from('interaction:').toString('base64url');

/** How long retries and restarts may keep a game's end from its message. */
const SLOW_END_MS = 30_000;
/** How long after Discord's refusal the end may be stored. */
const SLOW_COMMIT_MS = 5_000;
/** How long a duel that has lost its channel waits to be carried on. */
const PAUSE_MS = 600_000;

/** Each returns what it found wrong. */
export const CHECKS = {
  'nothing shown is lost': ({ shown, tables, lostAtKills }) => [
    ...new Set([...lostAtKills, ...lostPlay(shown, tables)]),
  ],

  'nothing is played twice': ({ shown, tables }) => [
    ...excess(storedAnswers(tables, false), shown.typed).map((answer) => `Stored more often than typed: ${answer}`),
    ...tables.Duel.flatMap(({ id, turns }) => {
      const steps = turns.map(({ position }) => (position.outcome ? 'end' : position.turn));
      return new Set(steps).size === steps.length ? [] : `Duel ${id} has the turns ${steps}`;
    }),
    ...repeatedRaidPlay(shown.raidBoards, tables),
    ...repeatedMatches(tables),
    ...repeatedFloors(tables),
    ...repeatedClasswork(shown, tables),
  ],

  'every reward is paid once': ({ tables, veterans }) => misPaid(tables, veterans),

  'no request is illegal': ({ refusals }) =>
    refusals
      .filter(({ code }) => !LOST_RACES.includes(code))
      .map(({ route, error }) => `${route}: ${JSON.stringify(error)}`),

  'nobody is stuck': ({ shown, tables, turnedAway, openMessageIds, closures }) => [
    ...unfinishedWork(tables).map((work) => `${work} did not end by itself`),
    ...stuckClasswork(shown, tables, closures),
    ...tables.DuelSeat.flatMap(({ occupant }) => (occupant ? `Character ${occupant} is still seated` : [])),
    ...[...tables.Quiz, ...tables.Raid, ...tables.Tournament].flatMap(({ occupiedChannel }) =>
      occupiedChannel ? `Channel ${occupiedChannel} is taken` : [],
    ),
    ...[...tables.Duel, ...tables.Quiz, ...tables.Raid, ...tables.Tournament]
      .filter((game) => game.endedAt && openMessageIds.has(game.messageId) && !endedNear(closures, game, SLOW_END_MS))
      .map(({ id }) => `Game ${id} is over, and its message does not say so`),
    ...turnedAway,
  ],

  'no game is called off without cause': ({ tables: { Duel, Quiz, Raid, Tournament }, closures, log }) => {
    const abandoned = Duel.filter(({ status }) => status === 'abandoned');
    const unbegun = abandoned.filter(({ state }) => !state);
    const cutShort = abandoned.filter(
      ({ state, endedAt }) => state && endedAt < (state.strandedAt ?? endedAt) + PAUSE_MS,
    );
    const stopped = [
      ...[...Quiz, ...Raid].filter(({ state }) => state.ending === 'cancelled'),
      ...Tournament.filter(({ state }) => state.ending === 'stopped'),
    ];
    const removals = closures.filter(({ isRemoval }) => isRemoval);
    return [
      ...[...unbegun, ...stopped].filter((game) => !endedNear(closures, game, 0)),
      ...cutShort.filter((duel) => !endedNear(removals, duel, 0)),
    ].map(({ id }) => `Game ${id}: ${log.findLast((line) => line.includes(id))}`);
  },

  'no crash, and no error but the database’s': ({ crashes, log }) => [
    ...crashes,
    ...log.filter((line) => !/^{"level":"(info|warn)"|"message":"The database is unavailable"/.test(line)),
  ],

  'no token is logged': ({ log, token }) =>
    log.flatMap((line, index) => (line.includes(token) || line.includes(INTERACTION_TOKEN) ? `Line ${index}` : [])),
} satisfies Record<string, (evidence: Evidence) => string[]>;

export function lostPlay(shown: Shown, tables: Tables): string[] {
  const { boards, raidBoards, bracketFacts, verdicts } = shown;
  const storedBoards = tables.Duel.flatMap(({ id, turns }) =>
    turns.map(
      ({ position: { turn, outcome, fighters } }) =>
        `${id} ${outcome ? 'end' : turn} ${fighters.map(({ health }) => health)}`,
    ),
  );
  return [
    ...excess([...boards], storedBoards).map((board) => `A board was shown and not stored: ${board}`),
    ...lostRaidRounds(raidBoards, tables),
    ...lostMatches(bracketFacts, tables),
    ...lostClasswork(shown, tables),
    ...excess(verdicts, [...storedAnswers(tables, true), ...storedAnswers(tables, false)]).map(
      (verdict) => `A verdict was shown and not stored: ${verdict}`,
    ),
  ];
}

function endedNear(closures: Closure[], { channelId, endedAt }: GameRow, beforeMs: number): boolean {
  return closures.some(
    ({ from, to, ...closed }) =>
      closed.channelId === channelId && endedAt >= from - beforeMs && endedAt <= to + SLOW_COMMIT_MS,
  );
}

function storedAnswers({ Character, Answer }: Tables, withVerdict: boolean): string[] {
  const members = new Map(Character.map(({ id, userId }) => [id, userId]));
  return Answer.filter(({ given }) => given !== null).map(({ characterId, given, correct }) => {
    const answer = `${members.get(characterId)} ${given}`;
    return withVerdict ? `${answer} ${correct ? 'right' : 'wrong'}` : answer;
  });
}

/** What is left of `items` when each of `cover` has cancelled one equal to it. */
function excess(items: string[], cover: string[]): string[] {
  const left = new Map<string, number>();
  for (const item of cover) left.set(item, (left.get(item) ?? 0) + 1);
  return items.filter((item) => left.set(item, (left.get(item) ?? 0) - 1).get(item) < 0);
}
