import type { GameRow } from '../store/game-row.ts';
import * as games from '../store/games.ts';
import { GAME_KINDS, type Game, type GameKind } from '../store/kinds.ts';
import type { Unit } from '../store/unit.ts';
import type { Context } from './context.ts';
import { inServer } from './context.ts';
import { lifecycleOf } from './kinds.ts';
import type { Lifecycle, Woken } from './lifecycle.ts';

export type { Game };

export function findDueKinds(context: Context, scope: games.WatchedScope): Promise<GameKind[]> {
  return context.store.run((unit) => games.findDueKinds(unit, scope, context.clock.now()));
}

export function findDueGames(
  context: Context,
  kind: GameKind,
  scope: games.DueScope,
  limit: number,
): Promise<games.DueGame[]> {
  return context.store.run((unit) => games.findDue(unit, kind, scope, context.clock.now(), limit));
}

export function findOpenGames(context: Context, scope: games.GuildScope): Promise<games.GameRef[]> {
  return context.store.run((unit) => games.findOpen(unit, scope));
}

/** Does what the game's deadline calls for. Null if the game has moved on since it was found to be due. */
export async function wakeGame(context: Context, ref: games.DueGame): Promise<Woken<Game> | null> {
  const lifecycle = lifecycleOf(ref.kind);
  // In its server's line, it cannot overtake a move or an answer that came in time.
  const woken = await onGame<Woken<Game> | null>(inServer(context, ref.guildId), ref, async (unit, record, now) => {
    if (record.dueAt === null || record.dueAt > now) return null;
    return record.endedAt === null
      ? lifecycle.wake(unit, record, now)
      : { game: await lifecycle.toShown(unit, record) };
  });
  return woken && lifecycle.afterWake ? { ...woken, game: await lifecycle.afterWake(context, woken.game) } : woken;
}

export function loadGame(context: Context, ref: games.GameRef): Promise<Game | null> {
  return onGame(context, ref, (unit, record) => lifecycleOf(ref.kind).toShown(unit, record));
}

/** Gives the present step its whole time again, because it was not on show. */
export function restartGameClock(context: Context, ref: games.GameRef): Promise<Game | null> {
  return unlessEnded(context, ref, lifecycleOf(ref.kind).restartClock);
}

export function makeUpForLostMessage(context: Context, ref: games.GameRef): Promise<Game | null> {
  const lifecycle = lifecycleOf(ref.kind);
  return unlessEnded(context, ref, lifecycle.makeUpForLostMessage ?? lifecycle.restartClock);
}

/** For a game that cannot be shown. `isNews` says that it is over or has only now been halted. */
export function haltGame(context: Context, ref: games.GameRef): Promise<{ game: Game; isNews: boolean } | null> {
  const { toShown, abandon, halt = abandon } = lifecycleOf(ref.kind);
  return onGame(context, ref, async (unit, record, now) => {
    if (record.endedAt !== null) return { game: await toShown(unit, record), isNews: true };
    const game = await halt(unit, record, now);
    return { game, isNews: game.version > record.version };
  });
}

export function abandonGame(context: Context, ref: games.GameRef): Promise<Game | null> {
  return unlessEnded(context, ref, lifecycleOf(ref.kind).abandon);
}

/** Ends every game of a server, or of one of its channels, with no result. */
export async function abandonAll(unit: Unit, now: number, guildId: string, channelId?: string): Promise<Game[]> {
  const ended: Game[] = [];
  for (const lifecycle of GAME_KINDS.map(lifecycleOf)) {
    const unfinished = await lifecycle.findUnfinished(unit, guildId, channelId);
    for (const record of unfinished) ended.push(await lifecycle.abandon(unit, record, now));
  }
  return ended;
}

/** Play may have been held up here: each game is to be shown again, with a fresh clock. */
export function interruptGames(context: Context, scope: games.Shards | games.GuildScope): Promise<void> {
  return context.store.run((unit) => games.markInterrupted(unit, scope, context.clock.now()));
}

/** Which of its messages the game is on. Most kinds keep one message throughout. */
export function pageOf(game: Game): number {
  return lifecycleOf(game.kind).pageOf?.(game) ?? 0;
}

/** The message to delete once the game's present one has been posted. */
export function spentMessageOf(game: Game): string | null {
  return game.messageId === null ? (lifecycleOf(game.kind).spentMessageOf?.(game) ?? null) : null;
}

/** Stores the message that was posted for `game`, unless the game has turned to a later page meanwhile. */
export function rememberMessage(context: Context, game: Game, channelId: string, messageId: string): Promise<void> {
  const lifecycle = lifecycleOf(game.kind);
  return context.store.run(async (unit) => {
    if (lifecycle.pageOf) {
      const stored = await lifecycle.load(unit, game.id);
      if (!stored || lifecycle.pageOf(stored) !== pageOf(game)) return;
    }
    await games.saveMessage(unit, game, channelId, messageId);
  });
}

export function markEndShown(context: Context, ref: games.GameRef): Promise<void> {
  return context.store.run((unit) => games.markEndShown(unit, ref));
}

function unlessEnded(context: Context, ref: games.GameRef, change: Lifecycle<Game>['abandon']): Promise<Game | null> {
  const lifecycle = lifecycleOf(ref.kind);
  return onGame(context, ref, (unit, record, now) =>
    record.endedAt === null ? change(unit, record, now) : lifecycle.toShown(unit, record),
  );
}

function onGame<Result>(
  context: Context,
  { kind, id }: games.GameRef,
  work: (unit: Unit, record: GameRow, now: number) => Promise<Result>,
): Promise<Result | null> {
  const lifecycle = lifecycleOf(kind);
  return context.store.run(async (unit) => {
    const record = await lifecycle.load(unit, id);
    return record && work(unit, record, context.clock.now());
  }, lifecycle.want?.(id));
}
