import { ShardClientUtil } from 'discord.js';
import { DOWNTIME_TO_SKIP_MS } from '../../../game/schedule/timetable.ts';
import type { JobScope } from '../../../services/records.ts';

/**
 * When the bot came back to each server after its last long absence: its own start, a lost gateway or database, or the
 * server's outage. That tells a job that was missed from one that only waited its turn.
 */
export class Absences {
  readonly #shards = new Map<number, { seenAt: number; backSince: number }>();
  readonly #guildsDownSince = new Map<string, number>();
  readonly #guildsBackSince = new Map<string, number>();
  #shardCount = 1;

  /** Call it at every tick. It goes by the wall clock, since a job that the clock was set past has been missed too. */
  note({ count, ids, exceptGuilds }: JobScope, now: number): void {
    this.#shardCount = count;
    for (const id of ids) {
      const known = this.#shards.get(id);
      const stayed = known && now - known.seenAt <= DOWNTIME_TO_SKIP_MS;
      this.#shards.set(id, { seenAt: now, backSince: stayed ? Math.min(known.backSince, now) : now });
    }
    const down = new Set(exceptGuilds);
    for (const id of down) if (!this.#guildsDownSince.has(id)) this.#guildsDownSince.set(id, now);
    for (const [id, since] of this.#guildsDownSince) {
      if (down.has(id)) continue;
      this.#guildsDownSince.delete(id);
      if (now - since > DOWNTIME_TO_SKIP_MS) this.#guildsBackSince.set(id, now);
    }
  }

  backSince(guildId: string): number {
    const shard = this.#shards.get(ShardClientUtil.shardIdForGuildId(guildId, this.#shardCount));
    return Math.max(shard?.backSince ?? 0, this.#guildsBackSince.get(guildId) ?? 0);
  }
}
