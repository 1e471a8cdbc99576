import type { Clock } from '../../clock.ts';

const DISCORD_EPOCH = 1_420_070_400_000;
/** A moment in 2023 that every shard count up to 16 divides. */
const FOUNDING = 720_720n * 360_000n;
const KINDS = { bot: 0n, guild: 1n, channel: 2n, member: 3n, role: 4n };

/** The same on every run, so a database outlives the stand-in. Server number n falls on shard n modulo the count. */
export function stableId(kind: keyof typeof KINDS, index: number): string {
  return String(((FOUNDING + BigInt(index)) << 22n) | KINDS[kind]);
}

/** Rising ids that carry the time, as discord.js expects of messages and interactions. */
export function timedIds(clock: Clock): () => string {
  let last = FOUNDING << 21n;
  return () => {
    const now = BigInt(Math.floor(clock.now()) - DISCORD_EPOCH) << 22n;
    last = now > last ? now : last + 1n;
    return String(last);
  };
}

export function shardOf(guildId: string, shardCount: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}
