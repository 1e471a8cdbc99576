import type { BadgeId } from '../../game/badges/badges.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import type { Unit } from '../unit.ts';

export function badgesColumn(ids: readonly string[]): string {
  return ids.join(' ');
}

/** Any text reads as some list, so a damaged column needs no setting aside. */
export function badgesIn(column: string | null): string[] {
  return column?.match(/\S+/g) ?? [];
}

/** Gives one badge to many stored characters in two statements. Returns the ids of those to whom it is new. */
export async function awardToAll(unit: Unit, characterIds: string[], badge: BadgeId): Promise<string[]> {
  const rows = await unit.tables.character.findMany({
    where: { id: { in: characterIds } },
    select: { id: true, badges: true },
  });
  const earners = rows.filter(({ badges }) => !badgesIn(badges).includes(badge)).map(({ id }) => id);
  if (earners.length === 0) return [];
  await unit.tables.$executeRaw`
    UPDATE "Character" SET "badges" = COALESCE("badges", '') || ${` ${badge}`} WHERE "id" IN (${Prisma.join(earners)})`;
  return earners;
}
