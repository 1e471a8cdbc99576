import { badgesShownBy } from '../../game/badges/award.ts';
import { type ClassId, classNamed } from '../../game/duel/classes.ts';
import { badgesColumn, badgesIn } from '../badges/badges.ts';
import { toDate } from '../game-row.ts';
import type { Character as CharacterRow } from '../generated/sqlite/client.ts';
import { ensureGuild } from '../guilds.ts';
import { oweLevelRoles } from '../reward/grants.ts';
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

export function nameOf(character: Pick<CharacterRow, 'name' | 'displayName'>): string {
  return character.name ?? character.displayName;
}

export function personOf(character: Pick<CharacterRow, keyof typeof PERSON_COLUMNS>): Person {
  const { id, userId, level, xp } = character;
  return { characterId: id, userId, name: nameOf(character), level, xp };
}

export async function findCharacter(unit: Unit, guildId: string, userId: string): Promise<CharacterRecord | null> {
  const row = await unit.tables.character.findUnique({ where: { guildId_userId: { guildId, userId } } });
  if (!row) return null;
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
  const { stored, id, guildId, userId, createdAt, remnantsUntil, restedAt, ratedAt, ...values } = character;
  const data = {
    ...values,
    badges: badgesColumn(values.badges),
    restedAt: new Date(restedAt),
    ratedAt: toDate(ratedAt),
  };
  if (stored) {
    unit.readAhead.forgetCharacter(id);
    await unit.tables.character.updateMany({ where: { id }, data });
  } else {
    await ensureGuild(unit, guildId);
    const identity = { id, guildId, userId, createdAt: new Date(createdAt), remnantsUntil: toDate(remnantsUntil) };
    await unit.tables.character.create({ data: { ...data, ...identity }, select: { id: true } });
  }
  // Every way of playing ends here.
  await oweLevelRoles(unit, character);
  return { ...character, stored: true };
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
