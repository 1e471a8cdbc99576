import type { Unit } from './unit.ts';

/** What every kind of game has: a message in a channel, and a time when it next needs attention. */
export interface GameRow {
  kind: string;
  id: string;
  guildId: string;
  channelId: string;
  messageId: string | null;
  /** The Discord locale of whoever started it. Null in a game from before there were languages. */
  locale: string | null;
  version: number;
  /** Null once the game is over and its end has been shown. */
  dueAt: number | null;
  interrupted: boolean;
  createdAt: number;
  endedAt: number | null;
}

type DatedRow = { dueAt: Date | null; createdAt: Date; endedAt: Date | null };

export function timesOf(row: DatedRow): Pick<GameRow, keyof DatedRow> {
  return { dueAt: row.dueAt && +row.dueAt, createdAt: +row.createdAt, endedAt: row.endedAt && +row.endedAt };
}

export function toDate(time: number | null): Date | null {
  return time === null ? null : new Date(time);
}

/** Every write of a game's `dueAt` takes its value from here, so that the deadline loop hears of it. */
export function dueColumn(unit: Unit, dueAt: number | null): Date | null {
  if (dueAt !== null) unit.gameAlarm.ringBy(dueAt);
  return toDate(dueAt);
}

/** Two processes that both think they own a server would otherwise overwrite each other. */
export function checkSaved(game: Pick<GameRow, 'kind' | 'id'>, rowsChanged: number): void {
  if (rowsChanged !== 1) throw new Error(`The ${game.kind} ${game.id} was changed by another process`);
}
