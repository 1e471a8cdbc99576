import type { QuizDifficulty, Topic } from '../game/questions/types.ts';
import type { Unit } from './unit.ts';

/** Null where the server has made no choice. */
export interface GuildSettings {
  turnSeconds: number | null;
  quizRounds: number | null;
  quizSeconds: number | null;
  quizTopic: Topic | null;
  quizDifficulty: QuizDifficulty | null;
}

/** Discord puts a server on shard `shardKey % shardCount`. */
export function shardKeyOf(guildId: string): bigint {
  return BigInt(guildId) >> 22n;
}

export async function findSettings(unit: Unit, guildId: string): Promise<GuildSettings | null> {
  const select = { turnSeconds: true, quizRounds: true, quizSeconds: true, quizTopic: true, quizDifficulty: true };
  return (await unit.tables.guild.findUnique({ where: { id: guildId }, select })) as GuildSettings | null;
}

/** Makes the server's row if it has none, and applies any changes to it. */
export async function saveGuild(unit: Unit, guildId: string, changes: Partial<GuildSettings> = {}): Promise<void> {
  await unit.tables.guild.upsert({
    where: { id: guildId },
    create: { id: guildId, shardKey: shardKeyOf(guildId), ...changes },
    update: changes,
    select: { id: true },
  });
}
