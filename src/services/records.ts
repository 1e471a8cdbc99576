// The stored shapes that services hand on, for callers that may not reach into the store.
export type { AnswerSource } from '../store/answers.ts';
export type { CharacterRecord, Person } from '../store/characters.ts';
export type { DuelRecord, SeatResult } from '../store/duels.ts';
export type { GameKind, GameRef, Place, Shards } from '../store/games.ts';
export type { Sitting } from '../store/practices.ts';
export { StoreUnavailable } from '../store/store.ts';
