// The yardstick: a bare discord.js bot that answers everything with a ready-made board and stores nothing.
import { Client, Events, GatewayIntentBits, MessageFlags } from 'discord.js';

const board = { components: JSON.parse(process.env.BOARD), flags: MessageFlags.IsComponentsV2 };
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

client.on(Events.InteractionCreate, (interaction) =>
  interaction.isButton() ? interaction.update(board) : interaction.reply(board),
);
client.on(Events.Error, (error) => console.error(error.message));
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: 'duel', description: 'Posts the board' }]);
  console.log('The baseline is running.');
});
await client.login(process.env.DISCORD_TOKEN);
