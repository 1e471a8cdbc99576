import { COMMANDS } from '../commands.ts';
import { CONTROLS } from '../controls.ts';
import { parseCustomId } from './custom-id.ts';
import { privately, type Reply } from './reply.ts';
import type { HandledInteraction, Request } from './request.ts';
import { unknownControlView } from './views/notices.ts';

export interface Route {
  /** For logs and metrics, so it never holds an id. */
  name: string;
  run(request: Request): Promise<Reply> | Reply;
}

const UNKNOWN: Route = { name: 'unknown', run: ({ t }) => privately(unknownControlView(t)) };

export function routeOf(interaction: HandledInteraction): Route {
  if (interaction.isChatInputCommand()) {
    const command = COMMANDS.get(interaction.commandName);
    const { options } = interaction;
    return command ? { name: `/${command.name}`, run: (request) => command.run(request, options) } : UNKNOWN;
  }
  const id = parseCustomId(interaction.customId);
  const name = `${id?.kind}:${id?.action}`;
  const control = CONTROLS.get(name);
  if (!id || !control) return UNKNOWN;
  const inputs = interaction.isModalSubmit() ? [...interaction.fields.fields.values()] : [];
  const [typed = '', ...more] = inputs.map((input) => ('value' in input ? String(input.value ?? '') : ''));
  return { name, run: (request) => control(request, id, typed, ...more) };
}
