import { Random } from '../../src/game/random.ts';
import { type Channel, type Member, type Message, type Outcome, StandIn } from '../../src/standin/index.ts';
import { createTestDatabase } from '../../test/support/database.ts';
import { BASELINE, launch, type Program, SUMDOWN } from './program.ts';

/** A stand-in with its checks off, and the bot under test connected to it. */
export interface Arena {
  discord: StandIn;
  channels: Channel[];
  programs: Program[];
  databaseUrl: string;
  baseline: boolean;
  random: Random;
  newMember(channel: Channel): Member;
}

export interface Setup {
  /** The board that the baseline answers with. Without it, Sumdown runs. */
  board?: string;
  /** Another build's `main.js`, to run in place of this one's. */
  script?: string;
  processes?: number;
}

export type Figures = Record<string, number>;

const SERVERS = 4;

export async function inArena<Result>(setup: Setup, run: (arena: Arena) => Promise<Result>): Promise<Result> {
  const { board, script = SUMDOWN, processes = 1 } = setup;
  const discord = await StandIn.start({ checks: false, logRequests: false, shards: processes });
  const database = await createTestDatabase();
  const channels = Array.from({ length: SERVERS }, () => discord.addGuild().addChannel());
  const programs = await Promise.all(
    Array.from({ length: processes }, (_, shard) => {
      if (board) return launch(BASELINE, discord, { BOARD: board });
      const shards = processes > 1 ? { SHARD_COUNT: `${processes}`, SHARD_IDS: `${shard}` } : undefined;
      return launch(script, discord, { DATABASE_URL: database.url, ...shards });
    }),
  );
  let members = 0;
  const newMember = (channel: Channel): Member => channel.guild.addMember({ name: `Member ${++members}` });
  try {
    // The longest turn, so that no duel runs out of time while the others are being set up.
    for (const channel of board ? [] : channels) {
      const admin = channel.guild.addMember({ name: 'Admin', permissions: ['ManageGuild'] });
      await admin.command(channel, 'admin settings', { turn_seconds: 600 });
    }
    return await run({
      discord,
      channels,
      programs,
      databaseUrl: database.url,
      baseline: !!board,
      random: Random.fromSeed(1),
      newMember,
    });
  } finally {
    await Promise.all(programs.map((program) => program.stop()));
    await discord.close();
    await database.drop();
  }
}

/** The CPU time that the bot's processes have used so far, on all their threads. */
export async function cpuMs({ programs }: Arena): Promise<number> {
  const usages = await Promise.all(programs.map((program) => program.usage()));
  return usages.reduce((sum, usage) => sum + usage.cpuMs, 0);
}

/** Runs `work` for 0 to `total - 1`, `width` at a time. */
export async function inParallel(
  total: number,
  width: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < total) await work(next++);
  };
  await Promise.all(Array.from({ length: width }, worker));
}

/** A refusal is quicker than the real thing, so one must never be timed in its place. */
export function expectKind(outcome: Outcome, ...kinds: Outcome['kind'][]): Outcome {
  if (!kinds.includes(outcome.kind)) throw new Error(`Expected ${kinds.join(' or ')}, but got ${outcome.kind}`);
  return outcome;
}

/** The message that an action led to, once any deferral is over. */
export async function written(outcome: Outcome): Promise<Message> {
  return outcome.kind === 'deferred'
    ? outcome.completed()
    : (expectKind(outcome, 'message', 'update').message as Message);
}
