import { dropDuelState, dropTurns } from '../duel/damage.ts';
import { dropOpenQuestion } from '../homework/progress.ts';
import { dropMastery } from '../practice/mastery.ts';
import { dropQuizState } from '../quiz/damage.ts';
import { dropRaidState, dropRaidSum } from '../raid/damage.ts';
import { dropTournamentState } from '../tournament/tournaments.ts';
import type { Unit } from '../unit.ts';
import type { DamagedRow } from './read-column.ts';

/** For rows that other rows or players depend on. Any other damaged row is deleted. */
const REMEDIES: Record<string, (unit: Unit, id: string, now: number) => Promise<void>> = {
  'Character.tableFacts': dropMastery,
  'Duel.state': dropDuelState,
  'Duel.turns': dropTurns,
  'HomeworkProgress.state': dropOpenQuestion,
  'Quiz.state': dropQuizState,
  'Raid.state': dropRaidState,
  'RaidPlayer.sum': dropRaidSum,
  'Tournament.state': dropTournamentState,
};

/** What may be logged: it names no member. */
export interface SetAside {
  column: string;
  guildId: string;
  reason: string;
}

type Row = Record<string, unknown> & { id: string; guildId?: string; characterId?: string };

interface AnyTable {
  findFirst(query: { where: object }): Promise<Row | null>;
  deleteMany(query: { where: object }): Promise<unknown>;
}

/** Moves what cannot be read to the Damage table. Null if there is nothing new to report. */
export async function setAside(unit: Unit, damage: DamagedRow, now: number): Promise<SetAside | null> {
  const { tables } = unit;
  const { place, message: reason, key: where } = damage;
  const model = damage.table.replace(/^./, (initial) => initial.toLowerCase());
  const table: AnyTable = Reflect.get(tables, model);
  const row = await table.findFirst({ where });
  if (!row) return null;

  const column = `${damage.table}.${damage.column}`;
  const remedy = REMEDIES[column];
  await (remedy ? remedy(unit, row.id, now) : table.deleteMany({ where }));

  const characterId = damage.table === 'Character' ? row.id : row.characterId;
  const owner = characterId ? await tables.character.findUnique({ where: { id: characterId } }) : row;
  const guildId = owner?.guildId;
  // With no owner it was waiting to be erased, and no copy may be kept.
  if (!guildId) return null;
  const content = remedy ? String(row[damage.column]) : JSON.stringify(row, withBigInts);
  // A live duel whose turns were dropped goes on to write more, which lack their opening.
  if (remedy && (await tables.damage.count({ where: { place } })) > 0) return null;
  const found = { guildId, characterId, content, reason, foundAt: new Date(now) };
  await tables.damage.upsert({ where: { place }, create: { place, ...found }, update: found });
  return { column, guildId, reason };
}

function withBigInts(_key: string, value: unknown): unknown {
  return typeof value === 'bigint' ? value.toString() : value;
}
