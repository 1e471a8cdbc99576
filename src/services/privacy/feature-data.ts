import type { Seat } from '../../game/duel/types.ts';
import type { CharacterRecord } from '../../store/character/characters.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { GameRef } from '../../store/games.ts';
import type { TableName } from '../../store/rows.ts';
import type { Unit } from '../../store/unit.ts';
import type { Context } from '../context.ts';

export interface Exporting {
  context: Context;
  /** Not stored, if the member has no character. */
  character: CharacterRecord;
  /** The computer and erased members are named in words, which services do not have. */
  fighterName(duel: DuelRecord, seat: Seat): string;
}

/** One field of a member's export. It must hold no other member's id, and nothing that would spoil a game under way. */
export interface ExportField<Value> {
  /** The tables whose rows about the member it gives. */
  tables: TableName[];
  read(exporting: Exporting): Promise<Value>;
}

/** As `ExportField`, for a list that grows with play. */
export interface LongExportField {
  tables: TableName[];
  read(exporting: Exporting): AsyncIterable<object[]>;
}

export interface Erased {
  guildId: string;
  userId: string;
  characterId: string;
}

/** For a feature that must do more than the schema does when a character is deleted. */
export interface Erasure {
  /** Whether the feature names a member who has no character. */
  namesMember?(unit: Unit, guildId: string, userId: string): Promise<boolean>;
  /** Runs before the character is deleted, in the same commit. Returns the games that it changed. */
  release(unit: Unit, member: Erased, now: number): Promise<GameRef[]>;
}
