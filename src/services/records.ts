// The stored shapes that services hand on, for callers that may not reach into the store.

export type { CharacterRecord, Person } from '../store/character/characters.ts';
export type { DuelRecord, SeatResult } from '../store/duel/record.ts';
export type { DueGame, GameRef, GuildScope, Shards, WatchedScope } from '../store/games.ts';
export type { DueJob, JobKind } from '../store/jobs.ts';
export { GAME_KINDS, type GameKind, type Games } from '../store/kinds.ts';
export type { ListRecord } from '../store/lists/lists.ts';
export type { JobScope } from '../store/next-jobs.ts';
export type { AnswerSource } from '../store/questions/answers.ts';
export { StoreUnavailable } from '../store/store.ts';
export type { TournamentGame } from '../store/tournament/tournaments.ts';
