import { Prisma } from '../generated/sqlite/client.ts';
import { type JobRef, setJob } from '../jobs.ts';
import type { Unit } from '../unit.ts';
import { rewardsOf } from './rewards.ts';

export interface Grant {
  guildId: string;
  roleId: string;
  characterId: string;
}

export interface MemberGrant extends Grant {
  userId: string;
}

/** One job gives and takes all of a server's roles. */
function roleJobOf(guildId: string): JobRef {
  return { kind: 'rewardRoles', guildId, key: '' };
}

export function askForRoleChanges(unit: Unit, guildId: string): Promise<void> {
  return setJob(unit, roleJobOf(guildId), 0);
}

/** Notes the roles as owed, unless they have been already. */
export async function oweRoles(unit: Unit, grants: Grant[]): Promise<void> {
  const [first] = grants;
  if (!first) return;
  const rows = grants.map(({ guildId, roleId, characterId }) => Prisma.sql`(${characterId}, ${roleId}, ${guildId})`);
  const added = await unit.direct.execute(Prisma.sql`
    INSERT INTO "RewardGrant" ("characterId", "roleId", "guildId") VALUES ${Prisma.join(rows)} ON CONFLICT DO NOTHING`);
  if (added > 0) await askForRoleChanges(unit, first.guildId);
}

/** It costs no statement unless the character has reached one of its server's rewards. */
export async function oweLevelRoles(
  unit: Unit,
  character: { id: string; guildId: string; level: number },
): Promise<void> {
  const { id: characterId, guildId } = character;
  const reached = (await rewardsOf(unit, guildId)).filter(({ level }) => level !== null && level <= character.level);
  await oweRoles(
    unit,
    reached.map(({ roleId }) => ({ guildId, roleId, characterId })),
  );
}

/** Given or not. */
export function findGrantsOfRole(unit: Unit, guildId: string, roleId: string): Promise<MemberGrant[]> {
  return findGrants(unit, { guildId, roleId });
}

export function findOwedGrants(unit: Unit, guildId: string, roleIds: string[], limit: number): Promise<MemberGrant[]> {
  return findGrants(unit, { guildId, roleId: { in: roleIds }, given: false }, limit);
}

export function findGrantsOf(unit: Unit, characterId: string): Promise<{ roleId: string; given: boolean }[]> {
  const select = { roleId: true, given: true };
  return unit.tables.rewardGrant.findMany({ where: { characterId }, select, orderBy: { roleId: 'asc' } });
}

export async function markGiven(unit: Unit, { characterId, roleId }: Grant): Promise<void> {
  await unit.tables.rewardGrant.updateMany({ where: { characterId, roleId }, data: { given: true } });
}

export async function deleteGrant(unit: Unit, { characterId, roleId }: Grant): Promise<void> {
  await unit.tables.rewardGrant.deleteMany({ where: { characterId, roleId } });
}

async function findGrants(unit: Unit, where: Prisma.RewardGrantWhereInput, take?: number): Promise<MemberGrant[]> {
  const select = { guildId: true, roleId: true, characterId: true, character: { select: { userId: true } } };
  const rows = await unit.tables.rewardGrant.findMany({ where, select, take });
  return rows.map(({ character, ...grant }) => ({ ...grant, userId: character.userId }));
}
