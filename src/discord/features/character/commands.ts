import { MAX_NAME_LENGTH } from '../../../game/character/names.ts';
import { nameCharacter, showSheet, spendXp } from '../../../services/character/characters.ts';
import type { ChosenUser, Command } from '../../core/define-command.ts';
import { defineCommand, defineGroup, required, text, user } from '../../core/define-command.ts';
import type { Reply } from '../../core/reply.ts';
import { privately, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { characterClass } from '../classes/commands.ts';
import { levelUpView } from './level-up.ts';
import { namedView, statsView } from './views.ts';

function naming(intent: 'create' | 'rename'): Command {
  return defineCommand({
    name: intent,
    description: `command.character.${intent}`,
    options: { name: required(text((t) => t('command.character.name', { max: MAX_NAME_LENGTH }))) },
    run: ({ context, actor, t }, { name }) =>
      replyTo(nameCharacter(context, actor, name, intent), (sheet) => privately(namedView(t, sheet))),
  });
}

export const character = defineGroup('character', 'command.character', [
  naming('create'),
  naming('rename'),
  characterClass,
]);

export const stats = defineCommand({
  name: 'stats',
  description: 'command.stats',
  options: { user: user('command.stats.user') },
  run: (request, options) => showStats(request, options.user),
});

export const levelup = defineCommand({
  name: 'levelup',
  description: 'command.levelup',
  run: (request) => buyLevel(request),
});

export async function showStats({ context, actor, source, t }: Request, chosen?: ChosenUser): Promise<Reply> {
  if (chosen?.bot) return { refused: 'botHasNoSheet' };
  const member = chosen ? { ...actor, userId: chosen.id, displayName: chosen.displayName } : actor;
  const view = statsView(t, await showSheet(context, member), member.userId === actor.userId);
  return { show: source ? 'private' : 'public', view };
}

export function buyLevel({ context, actor, source, t }: Request, offer?: string): Promise<Reply> {
  const show = source?.private ? 'private' : 'public';
  return replyTo(spendXp(context, actor, offer), (sheet) => ({ show, view: levelUpView(t, sheet) }));
}
