import { badgesShownBy } from '../../game/badges/award.ts';
import { type ClassId, classNamed } from '../../game/duel/classes.ts';
import { badgesColumn, badgesIn } from '../badges/badges.ts';
import { toDate } from '../game-row.ts';
import { type Character as CharacterRow, Prisma } from '../generated/sqlite/client.ts';
import { ensureGuild } from '../guilds.ts';
import { oweLevelRoles } from '../reward/grants.ts';
import { columnsOf, insertRows, rowPart, select, updateRow } from '../rows.ts';
import type { Unit } from '../unit.ts';

export interface CharacterRecord
  extends Omit<CharacterRow, 'restedAt' | 'ratedAt' | 'createdAt' | 'remnantsUntil' | 'badges'> {
  badges: readonly string[];
  classId: ClassId;
  restedAt: number;
  ratedAt: number | null;
  createdAt: number;
  remnantsUntil: number | null;
  /** False until the first save, so that looking or being refused stores nothing. */
  stored: boolean;
}

/** Who a seat or a standing belongs to. */
export interface Person {
  characterId: string;
  userId: string;
  name: string;
  level: number;
  xp: number;
}

export const PERSON_COLUMNS = { id: true, userId: true, name: true, displayName: true, level: true, xp: true } as const;

const CHANGEABLE = columnsOf('Character', 'id', 'guildId', 'userId', 'createdAt', 'remnantsUntil');

export function nameOf(character: Pick<CharacterRow, 'name' | 'displayName'>): string {
  return character.name ?? character.displayName;
}

export function personOf(character: Pick<CharacterRow, keyof typeof PERSON_COLUMNS>): Person {
  const { id, userId, level, xp } = character;
  return { characterId: id, userId, name: nameOf(character), level, xp };
}

export const CHARACTER = rowPart('Character', 'member');

export async function findCharacter(unit: Unit, guildId: string, userId: string): Promise<CharacterRecord | null> {
  const source = Prisma.sql`FROM "Character" member WHERE "guildId" = ${guildId} AND "userId" = ${userId}`;
  const [found] = await select(unit, { row: CHARACTER }, source);
  return found?.row ? toCharacter(unit, found.row) : null;
}

export function toCharacter(unit: Unit, row: CharacterRow): CharacterRecord {
  unit.readAhead.characters.set(row.id, row);
  const times = { restedAt: +row.restedAt, ratedAt: row.ratedAt && +row.ratedAt, createdAt: +row.createdAt };
  const badges = row.badges === null ? badgesShownBy(row) : badgesIn(row.badges);
  return {
    ...row,
    ...times,
    classId: classNamed(row.classId),
    badges,
    remnantsUntil: row.remnantsUntil && +row.remnantsUntil,
    stored: true,
  };
}

export async function saveCharacter(unit: Unit, character: CharacterRecord): Promise<CharacterRecord> {
  const { id, guildId, stored } = character;
  const row: CharacterRow = {
    ...character,
    badges: badgesColumn(character.badges),
    restedAt: new Date(character.restedAt),
    ratedAt: toDate(character.ratedAt),
    createdAt: new Date(character.createdAt),
    remnantsUntil: toDate(character.remnantsUntil),
  };
  if (stored) {
    unit.readAhead.forgetCharacter(id);
    await updateRow(unit, 'Character', id, changesTo(unit.readAhead.characters.get(id), row));
  } else {
    await ensureGuild(unit, guildId);
    await insertRows(unit, 'Character', [row]);
  }
  unit.readAhead.characters.set(id, row);
  // Every way of playing ends here.
  await oweLevelRoles(unit, character);
  return { ...character, stored: true };
}

/** SQLite rewrites the index of each column that is set, changed or not, and this table has seven. */
function changesTo(known: CharacterRow | undefined, row: CharacterRow): Partial<CharacterRow> {
  const changed = CHANGEABLE.filter((column) => !known || known[column]?.valueOf() !== row[column]?.valueOf());
  return Object.fromEntries(changed.map((column) => [column, row[column]]));
}

/** Writes nothing unless the stored one differs. */
export async function saveDisplayName(unit: Unit, { id, displayName }: CharacterRecord): Promise<void> {
  const where = { id, displayName: { not: displayName } };
  if ((await unit.tables.character.updateMany({ where, data: { displayName } })).count > 0) {
    unit.readAhead.forgetCharacter(id);
  }
}

export async function findOwnerId(unit: Unit, guildId: string, characterId: string): Promise<string | null> {
  const row = await unit.tables.character.findUnique({ where: { id: characterId, guildId }, select: { userId: true } });
  return row?.userId ?? null;
}
