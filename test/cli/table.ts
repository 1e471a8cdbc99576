import { afterEach, expect } from '@jest/globals';
import { type Guild, StandIn, textOf } from '../../src/standin/index.ts';
import { createTestDatabase, dumpDatabase } from '../support/database.ts';
import { rowsOf } from '../support/stored.ts';
import { launch } from './program.ts';

const closers: (() => Promise<void>)[] = [];

afterEach(async () => {
  for (const close of closers.splice(0)) await close();
});

/** A stand-in and a database that outlive the processes of the built program, on real time. */
export async function openTable() {
  const discord = await StandIn.start();
  const database = await createTestDatabase();
  const guilds = new Map<string, Guild>();
  closers.push(async () => {
    await discord.close();
    await database.drop();
    expect(discord.refusals).toEqual([]);
  });

  return {
    discord,
    databaseUrl: database.url,
    async start(env = {}) {
      const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: database.url };
      const bot = launch([], { ...settings, RATE_LIMIT: '0', ...env });
      await bot.printed(/Sumdown is running/);
      return bot;
    },

    rows: (table: string) => rowsOf({ dump: () => dumpDatabase(database.url) }, table),

    /** Resolves once the bot has stored where its messages are: that is queued before this command. */
    async settle(channel) {
      const mimir = guilds.get(channel.guild.id).addMember({ name: 'Mimir' });
      await (await mimir.command(channel, 'answer', { value: '0' })).completed();
    },

    addServer() {
      const guild = discord.addGuild();
      guilds.set(guild.id, guild);
      const channel = guild.addChannel();
      const [kratos, atreus] = ['Kratos', 'Atreus'].map((name) =>
        guild.addMember({ name, permissions: ['ManageGuild'] }),
      );
      return {
        channel,
        kratos,
        atreus,
        async duel(mode: string) {
          const challenge = await kratos.command(channel, 'duel', { opponent: atreus, mode });
          await (await atreus.press(challenge, 'Accept')).completed();
          const board = () => discord.message(challenge.message.id);
          const toMove = () => [kratos, atreus].find(({ id }) => textOf(board()).includes(`<@${id}>`));
          return { board, toMove, play: async (move: string) => (await toMove().press(board(), move)).completed() };
        },
      };
    },
  };
}
