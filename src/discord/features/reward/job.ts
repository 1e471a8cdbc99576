import { RESTJSONErrorCodes } from 'discord.js';
import { newId } from '../../../services/context.ts';
import type { DueJob } from '../../../services/records.ts';
import type { RewardRecord } from '../../../services/reward/rewards.ts';
import type { IsAllowed, RoleChange } from '../../../services/reward/role-changes.ts';
import {
  findRoleWork,
  planMoreChanges,
  recordFaults,
  recordRoleChange,
} from '../../../services/reward/role-changes.ts';
import { hasCode, isRefusedByDiscord } from '../../core/api.ts';
import { translatorOf } from '../../core/language.ts';
import type { JobRuntime } from '../../core/publisher/job-loop.ts';
import { renderView } from '../../core/render.ts';
import { currentFault, faultIn } from './faults.ts';
import { faultsView } from './views.ts';

/** Gives and takes a few of a server's roles, and reports the rewards that have stopped working. No game waits for it. */
export async function changeRoles(runtime: JobRuntime, job: DueJob): Promise<void> {
  const { context, guild } = runtime;
  if (!guild) return;
  // A role is checked at every use, since it can gain permissions or move after it was set.
  const isAllowed: IsAllowed = (change, roleId) =>
    change === 'give' ? faultIn(guild, roleId) === null : guild.roles.cache.get(roleId)?.editable !== false;
  const work = await findRoleWork(context, job.guildId, isAllowed);

  const refused = new Set<string>();
  for (const change of work.changes) {
    if (refused.has(change.roleId) || !isAllowed(change.change, change.roleId)) continue;
    const outcome = await send(runtime, change);
    if (outcome === 'refused') refused.add(change.roleId);
    else await recordRoleChange(context, change, outcome);
  }

  const faults = new Map(
    work.rewards.map(({ roleId }) => [roleId, faultIn(guild, roleId) ?? (refused.has(roleId) ? 'refused' : null)]),
  );
  await report(runtime, await recordFaults(context, job.guildId, faults));
  const isMendable = [...faults.values()].some((fault) => fault !== null && fault !== 'deleted');
  await planMoreChanges(
    context,
    job,
    refused.size > 0 ? { ...work, changes: [] } : work,
    isMendable || refused.size > 0,
  );
}

async function send({ api, guild }: JobRuntime, change: RoleChange): Promise<'done' | 'memberLeft' | 'refused'> {
  // Deleting a role takes it from everyone.
  if (change.change === 'take' && !guild?.roles.cache.has(change.roleId)) return 'done';
  try {
    await api.setRole(change, change.change === 'give');
    return 'done';
  } catch (error) {
    if (!isRefusedByDiscord(error)) throw error;
    return hasCode(error, RESTJSONErrorCodes.UnknownMember) ? 'memberLeft' : 'refused';
  }
}

/** Once for each fault, where the reward was set. If that fails, `/admin reward` still shows it. */
async function report({ api, context, logger, guild }: JobRuntime, broken: RewardRecord[]): Promise<void> {
  if (!guild) return;
  const t = translatorOf(context, { guildId: guild.id, locale: guild.preferredLocale });
  for (const channelId of new Set(broken.map((reward) => reward.channelId))) {
    const here = broken.filter((reward) => reward.channelId === channelId);
    const view = faultsView(t, here, (reward) => currentFault(guild, reward));
    await api
      .post(channelId, renderView(view), newId())
      .catch((err: unknown) => logger.debug({ err }, 'A fault in a reward role could not be reported'));
  }
}
