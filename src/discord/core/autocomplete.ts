import { type AutocompleteInteraction, InteractionResponseType } from 'discord.js';
import { COMMANDS } from '../commands.ts';
import type { Suggestion } from './define-command.ts';
import { requestOf } from './request.ts';
import type { Runtime } from './runtime.ts';

const MOST_SUGGESTIONS = 25;
const LONGEST_NAME = 100;

/** A fault offers nothing, since what is typed can still be sent. Keystrokes do not count against a member's rate limit. */
export async function autocomplete(
  { context, api, logger }: Runtime,
  interaction: AutocompleteInteraction,
): Promise<void> {
  const request = requestOf(context, interaction, undefined, context.clock.now());
  let suggestions: Suggestion[] = [];
  try {
    if (interaction.guildId) {
      suggestions = (await COMMANDS.get(interaction.commandName)?.suggest(request, interaction.options)) ?? [];
    }
  } catch (err) {
    logger.error({ err, route: `/${interaction.commandName}` }, 'Suggestions failed');
  }
  const choices = suggestions
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name, value }) => ({ name: [...name].slice(0, LONGEST_NAME).join(''), value }));
  await api
    .callback(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, { body: { choices } })
    .catch((err: unknown) => logger.debug({ err }, 'Discord did not take suggestions'));
}
