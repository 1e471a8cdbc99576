import { DAY, HOUR } from '../../game/time.ts';
import { askForRoleChanges, findGrantsOf } from '../../store/reward/grants.ts';
import { findRemovals, saveRemoval } from '../../store/reward/removals.ts';
import type { Erasure, ExportField } from '../privacy/feature-data.ts';

/** With the hourly sweep, that keeps an erased member's id for a day at most. */
const KEEP_TRYING_MS = DAY - HOUR;

export const rewardRolesField: ExportField<object[]> = {
  tables: ['RewardGrant'],
  read: ({ context, character }) => context.store.run((unit) => findGrantsOf(unit, character.id)),
};

export const rolesToTakeField: ExportField<object[]> = {
  tables: ['RoleRemoval'],
  async read({ context, character: { guildId, userId } }) {
    const removals = await context.store.run((unit) => findRemovals(unit, guildId, userId));
    return removals.map(({ roleId, until }) => ({ roleId, until }));
  },
};

/**
 * The roles go with the character. Otherwise a week's winner could keep the title for good by erasing it.
 * What is left of a member with no character lapses by itself, and erasing again must not save a role.
 */
export const rewardErasure: Erasure = {
  async release(unit, { guildId, userId, characterId }, now) {
    const until = now + KEEP_TRYING_MS;
    const waiting = (await findRemovals(unit, guildId, userId)).filter((removal) => +removal.until > until);
    const roles = [...waiting, ...(await findGrantsOf(unit, characterId))];
    for (const { roleId } of roles) await saveRemoval(unit, { guildId, userId, roleId }, until);
    if (roles.length > 0) await askForRoleChanges(unit, guildId);
    return [];
  },
};
