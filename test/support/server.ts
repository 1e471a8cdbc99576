import { afterEach, expect } from '@jest/globals';
import { type Bot, startBot } from '../../src/bot.ts';
import { Random } from '../../src/game/random.ts';
import { createLogger } from '../../src/monitoring/logger.ts';
import { type Outcome, StandIn } from '../../src/standin/index.ts';
import { parseDatabaseUrl } from '../../src/store/database/location.ts';
import { createTestDatabase, dumpDatabase, QUICK_FOLDER } from './database.ts';
import { ManualClock } from './manual-clock.ts';
import { speakPseudoLanguage } from './pseudo-language.ts';

let findBypasses: ReturnType<typeof speakPseudoLanguage> | undefined;
const closers: (() => Promise<void>)[] = [];

afterEach(async () => {
  for (const close of closers.splice(0)) await close();
});

/**
 * One Discord server with the real bot in it, on a clock that moves only in `wait`. When the test ends, the stand-in
 * must have refused nothing and the bot must have logged no error, unless the test expects trouble.
 * With TEST_PSEUDO_LANGUAGE, no word may have reached a member that is not from a catalogue or another member.
 * With `latencyMs`, the clock also moves by itself while something is on its way to or from Discord.
 */
export async function openServer({
  seed = 1,
  rateLimit = 0,
  tapGuard = undefined,
  latencyMs = 0,
  expectTrouble = false,
  standIn = {},
  metrics = undefined,
  reachDatabase = async (url: string) => url,
} = {}) {
  // Not on import, so that the translators which a story takes at its top stay plain.
  if (process.env.TEST_PSEUDO_LANGUAGE) findBypasses ??= speakPseudoLanguage();
  const clock = new ManualClock();
  const discord = await StandIn.start({ clock, networkClock: clock.selfWinding(), ...standIn });
  const database = await createTestDatabase(QUICK_FOLDER);
  const location = parseDatabaseUrl(await reachDatabase(database.url));
  const guild = discord.addGuild();
  const channel = guild.addChannel();
  const logs: string[] = [];
  const logger = createLogger('debug', [], { write: (line) => void logs.push(line) });
  const seeds = Random.fromSeed(seed);
  const start = () =>
    startBot({
      token: discord.token,
      apiUrl: discord.apiUrl,
      database: location,
      shards: undefined,
      rateLimit,
      tapGuard,
      logger,
      metrics,
      clock,
      newSeed: () => Random.fromSeed(seeds.int(0, 2 ** 30)).state,
    });
  let bot: Bot = await start();
  discord.latencyMs = latencyMs;

  closers.push(async () => {
    discord.faults.clear();
    discord.latencyMs = 0;
    await bot.stop();
    await discord.close();
    const bypasses = await findBypasses?.(() => dumpDatabase(database.url));
    await database.drop();
    expect(bypasses ?? []).toEqual([]);
    if (expectTrouble) return;
    expect(discord.refusals).toEqual([]);
    expect(logs.filter((line) => /"level":"(error|fatal)"/.test(line))).toEqual([]);
  });

  /** Resolves once the bot has also finished what follows its first response. */
  const settled = async (action: Promise<Outcome>) => {
    const outcome = await action;
    await bot.idle();
    return outcome;
  };

  return {
    clock,
    discord,
    guild,
    channel,
    logs,
    databaseUrl: database.url,
    idle: () => bot.idle(),
    health: () => bot.health(),
    dump: () => dumpDatabase(database.url),

    /** A member whose actions default to the server's first channel. `raw` acts without waiting for the bot to rest. */
    member(name: string, options = {}, home = channel) {
      const raw = home.guild.addMember({ name, ...options });
      const member = {
        raw,
        id: raw.id,
        name,
        command: (line: string, values = {}, where = home, how = {}) => settled(raw.command(where, line, values, how)),
        suggest: async (line: string, values) => (await settled(raw.suggest(home, line, values))).suggestions,
        press: (on, button: string, how = {}) => settled(raw.press(on, button, how)),
        submit: (form, value, how = {}) => settled(raw.submit(form, { value: String(value) }, how)),
        /** Presses Answer and fills in the form. */
        answer: async (on, value) => member.submit(await member.press(on, 'Answer'), value),
      };
      return member;
    },

    /** The newest public message. */
    last: (where = channel) => where.messagesFor().at(-1),

    /** Lets time pass a second at a time: to the bot, one long jump is an outage. */
    async wait(seconds: number) {
      const until = clock.now() + seconds * 1000;
      await bot.idle();
      while (clock.now() < until) {
        clock.advance(Math.min(1000, until - clock.now()));
        await bot.idle();
      }
    },

    async restart({ downForSeconds = 0 } = {}) {
      await bot.stop();
      clock.advance(downForSeconds * 1000);
      bot = await start();
      await bot.idle();
    },
  };
}

export type Server = Awaited<ReturnType<typeof openServer>>;
export type Player = ReturnType<Server['member']>;
