import type { Unit } from '../unit.ts';
import type { RaidPlayer } from './players.ts';

interface Prize {
  raidId: string;
  characterId: string | null;
  prize: number;
}

/** What these characters won in the server's raids that ended at `since` or later. */
export function findPrizes(unit: Unit, guildId: string, characterIds: string[], since: number): Promise<Prize[]> {
  return unit.tables.raidPlayer.findMany({
    where: {
      characterId: { in: characterIds },
      prize: { gt: 0 },
      raid: { guildId, endedAt: { gte: new Date(since) } },
    },
    select: { raidId: true, characterId: true, prize: true },
  });
}

/** The members of a raid who have been erased lately, and so may have won prizes under another character. */
export function findReturnedMembers(unit: Unit, raidId: string, now: number): Promise<{ userId: string }[]> {
  const where = { raidId, character: { remnantsUntil: { gt: new Date(now) } } };
  return unit.tables.raidPlayer
    .findMany({ where, select: { character: { select: { userId: true } } } })
    .then((rows) => rows.flatMap(({ character }) => character ?? []));
}

/** Those who earned the same are paid together, so that a crowd takes a few statements. */
export async function payPrizes(unit: Unit, players: readonly RaidPlayer[]): Promise<void> {
  const groups = new Map<string, { prize: number; xp: number; ids: string[]; characterIds: string[] }>();
  for (const { id, prize, xp, person } of players) {
    if (prize === 0 || !person) continue;
    const group = groups.get(`${prize} ${xp}`) ?? { prize, xp, ids: [], characterIds: [] };
    groups.set(`${prize} ${xp}`, group);
    group.ids.push(id);
    group.characterIds.push(person.characterId);
    unit.readAhead.forgetCharacter(person.characterId);
  }
  for (const { prize, xp, ids, characterIds } of groups.values()) {
    await unit.tables.raidPlayer.updateMany({ where: { id: { in: ids } }, data: { prize, xp } });
    await unit.tables.character.updateMany({ where: { id: { in: characterIds } }, data: { xp: { increment: xp } } });
  }
}

/** Notes whom the raid gave a badge, so that its ending names them whenever it is drawn. */
export async function markNewBadges(unit: Unit, raidId: string, characterIds: string[]): Promise<void> {
  const where = { raidId, characterId: { in: characterIds } };
  if (characterIds.length > 0) await unit.tables.raidPlayer.updateMany({ where, data: { newBadge: true } });
}
