import { KEPT_FOR_TEACHERS_MS } from '../../game/homework/homework.ts';
import { DAY } from '../../game/time.ts';
import { deleteOldDamage } from '../../store/damage/damage.ts';
import type { Shards } from '../../store/games.ts';
import { deleteOldHomework } from '../../store/homework/homework.ts';
import { GAME_KINDS } from '../../store/kinds.ts';
import { deleteExpiredDraft } from '../../store/lists/drafts.ts';
import { deleteErasedSlice, findServersErasing } from '../../store/privacy/erasures.ts';
import { deleteLapsedRemnants } from '../../store/privacy/remnants.ts';
import { deleteServerSlice, findServers, markPresent, markRemoved } from '../../store/privacy/retention.ts';
import { deleteLapsedRemovals } from '../../store/reward/removals.ts';
import { loadFixedLanguages } from '../admin/language.ts';
import type { Context } from '../context.ts';
import { abandonAll } from '../games.ts';
import { lifecycleOf } from '../kinds.ts';
import { PREVIEW_LIFE_MS } from '../lists/importing.ts';

const KEEP_REMOVED_SERVER_MS = 30 * DAY;
const KEEP_DAMAGE_MS = 30 * DAY;

/** What Discord says of one shard. It is asked afresh at each step, since the bot can join or leave at any moment. */
export interface Roster {
  shards: Shards;
  /** True also for a server that is in an outage. */
  has(guildId: string): boolean;
}

/** Stores whether the bot is in the server. If it is not, the server's games end with no result. */
export function recordPresence(context: Context, roster: Roster, guildId: string): Promise<void> {
  return context.store.run(async (unit) => {
    if (roster.has(guildId)) return markPresent(unit, guildId);
    const now = context.clock.now();
    await abandonAll(unit, now, guildId);
    await markRemoved(unit, guildId, now);
  });
}

/**
 * Catches up on the joins and removals that the bot missed, then deletes what has been kept long enough. It goes in
 * short steps, and what `stop` cuts off is left for the next sweep. Returns how many servers it deleted.
 */
export async function sweep(context: Context, roster: Roster, stop: AbortSignal): Promise<number> {
  const { store, clock } = context;
  const now = clock.now();
  const cutoff = now - KEEP_REMOVED_SERVER_MS;
  const repeat = async (step: () => Promise<boolean>): Promise<void> => {
    for (let more = true; more && !stop.aborted; ) more = await step();
  };

  await store.erase(async (unit) => {
    await deleteLapsedRemnants(unit, roster.shards, now);
    await deleteLapsedRemovals(unit, roster.shards, now);
    await deleteOldDamage(unit, roster.shards, now - KEEP_DAMAGE_MS);
  });
  for (const id of await store.run((unit) => findServersErasing(unit, roster.shards))) {
    await repeat(() => store.erase((unit) => deleteErasedSlice(unit, id)));
  }
  await repeat(() => store.run((unit) => deleteExpiredDraft(unit, roster.shards, now - PREVIEW_LIFE_MS)));

  const servers = await store.run((unit) => findServers(unit, roster.shards));
  for (const { id, removedAt } of servers) {
    if (!stop.aborted && roster.has(id) !== (removedAt === null)) await recordPresence(context, roster, id);
  }
  const expired = servers.filter(({ id, removedAt }) => removedAt !== null && removedAt <= cutoff && !roster.has(id));
  for (const { id } of expired) await repeat(() => store.erase((unit) => deleteServerSlice(unit, id, cutoff)));
  if (expired.length > 0) await loadFixedLanguages(context);
  await repeat(() => store.erase((unit) => deleteOldHomework(unit, roster.shards, now - KEPT_FOR_TEACHERS_MS)));
  for (const { deleteExpired } of GAME_KINDS.map(lifecycleOf)) {
    if (deleteExpired) await repeat(() => store.run((unit) => deleteExpired(unit, roster.shards, now)));
  }
  return stop.aborted ? 0 : expired.length;
}
