import { ChannelType, type Guild, PermissionFlagsBits, type TextChannel } from 'discord.js';
import { translatorFor } from '../../../locales/languages.ts';
import { claimWelcome } from '../../../services/welcome/claim.ts';
import { renderView } from '../../core/render.ts';
import type { Runtime } from '../../core/runtime.ts';
import { welcomeView } from './views.ts';

const WRITE = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;

/** Greets a new server. It is claimed before it is posted: a lost welcome is better than a second one. */
export async function welcome({ context, api, logger }: Runtime, guild: Guild): Promise<void> {
  const channel = chooseChannel(guild);
  if (!channel || !(await claimWelcome(context, guild.id))) return;
  await api
    .post(channel.id, renderView(welcomeView(translatorFor(guild.preferredLocale))), guild.id)
    .catch((err: unknown) => logger.warn({ err, guildId: guild.id }, 'The welcome could not be posted'));
}

/** Of those where the bot may write: the system channel, else the top one where everyone talks, else the top one. */
function chooseChannel({ channels, members, roles, systemChannelId, rulesChannelId }: Guild): TextChannel | undefined {
  const { me } = members;
  const open = [...channels.cache.values()]
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter((channel) => channel.id !== rulesChannelId && me && channel.permissionsFor(me).has(WRITE))
    .sort((a, b) => (a.parent?.rawPosition ?? -1) - (b.parent?.rawPosition ?? -1) || a.rawPosition - b.rawPosition);
  return (
    open.find(({ id }) => id === systemChannelId) ??
    open.find((channel) => channel.permissionsFor(roles.everyone).has(WRITE)) ??
    open[0]
  );
}
