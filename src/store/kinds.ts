import type { DuelRecord } from './duel/record.ts';
import type { GameRow } from './game-row.ts';
import type { QuizGame } from './quiz/quizzes.ts';
import type { RaidGame } from './raid/raids.ts';
import type { ColumnOf, TableName } from './rows.ts';
import type { TournamentGame } from './tournament/tournaments.ts';

/** Each kind of game that has a public message, with all that the message shows. */
export interface Games {
  quiz: QuizGame;
  raid: RaidGame;
  duel: DuelRecord;
  tournament: TournamentGame;
}

export type GameKind = keyof Games;
export type Game = Games[GameKind];

type GameColumn = Exclude<keyof GameRow, 'kind'> | 'shardKey';

/**
 * A table with every game's columns. Reading it in the order of `indexedAfterGuild` keeps to its index on servers.
 * `waitsIfSet` marks the games that wait for their player with no turn clock.
 */
type GameTable = {
  [Name in TableName]: GameColumn extends ColumnOf<Name>
    ? { name: Name; indexedAfterGuild: ColumnOf<Name>; waitsIfSet?: ColumnOf<Name> }
    : never;
}[TableName];

/** Games that come due together are woken in this order. */
export const GAME_TABLES: Record<GameKind, GameTable> = {
  quiz: { name: 'Quiz', indexedAfterGuild: 'endedAt' },
  raid: { name: 'Raid', indexedAfterGuild: 'endedAt' },
  tournament: { name: 'Tournament', indexedAfterGuild: 'endedAt' },
  duel: { name: 'Duel', indexedAfterGuild: 'status', waitsIfSet: 'computer' },
};

export const GAME_KINDS = Object.keys(GAME_TABLES) as GameKind[];
