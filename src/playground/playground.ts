import { type BotOptions, startBot } from '../bot.ts';
import { type Clock, systemClock } from '../clock.ts';
import { StandIn } from '../standin/index.ts';
import { appointTeachers, isVeteran, openRoom } from './room.ts';
import { servePage } from './server.ts';
import { TimeMachine } from './time-machine.ts';

export interface PlaygroundOptions extends Pick<BotOptions, 'logger' | 'clock' | 'newSeed' | 'tapGuard'> {
  /** 0 takes any free port. */
  port: number;
  databasePath: string;
  /** Times the lag between the bot and the stand-in. Defaults to `clock`. */
  networkClock?: Clock;
}

export interface Playground {
  url: string;
  /** Resolves once the bot has nothing in flight. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

/** A chat page on loopback, and behind it the real bot talking to the stand-in for Discord. */
export async function startPlayground({
  port,
  databasePath,
  networkClock,
  ...options
}: PlaygroundOptions): Promise<Playground> {
  const { tapGuard = true, logger } = options;
  const time = new TimeMachine(options.clock ?? systemClock, databasePath);
  const { clock } = time;
  const opened: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    for (const close of opened.splice(0).reverse()) await close();
  };

  try {
    const discord = await StandIn.start({ clock, networkClock, logRequests: false });
    opened.push(() => discord.close());
    const room = openRoom(discord, clock);
    // Before the bot, so that a second playground hears that its port is taken rather than its database.
    const page = await servePage(port, room, time, logger);
    opened.push(page.stop);
    const bot = await startBot({
      ...options,
      clock,
      token: discord.token,
      apiUrl: discord.apiUrl,
      database: { engine: 'sqlite', path: databasePath },
      shards: undefined,
      rateLimit: 0,
      tapGuard,
    });
    opened.push(bot.stop);
    time.botIsIdle = bot.idle;
    await discord.ready();
    await appointTeachers(room);
    for (const { guild, id, name } of room.members.filter(isVeteran)) {
      await bot.makeVeteran({ guildId: guild.id, userId: id, displayName: name });
    }
    return { url: page.url, idle: bot.idle, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
