import { CLASS_IDS, type ClassId, classNamed } from '../../../game/duel/classes.ts';
import { showSheet } from '../../../services/character/characters.ts';
import { changeClass } from '../../../services/character/classes.ts';
import type { Controls } from '../../core/control.ts';
import { choice, defineCommand } from '../../core/define-command.ts';
import { type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { classesView } from './views.ts';

export const characterClass = defineCommand({
  name: 'class',
  description: 'command.character.class',
  options: { class: choice('command.character.class.class', CLASS_IDS, (id) => `class.${id}.name`) },
  run: (request, options) => (options.class ? become(request, options.class, 'private') : openClasses(request)),
});

/** The class stands where a game's id would. */
export const classControls: Controls = {
  open: (request, { gameId }) => openClasses(request, classNamed(gameId)),
  show: (request, { gameId }) => openClasses(request, classNamed(gameId), 'replace'),
  choose: (request, { gameId }) => become(request, classNamed(gameId), 'replace'),
};

type Show = 'private' | 'replace';

/** Opens at the member's own class, unless another is named. */
async function openClasses({ context, actor, t }: Request, shown?: ClassId, show: Show = 'private'): Promise<Reply> {
  const sheet = await showSheet(context, actor);
  return { show, view: classesView(t, sheet, shown ?? sheet.classId) };
}

function become({ context, actor, t }: Request, classId: ClassId, show: Show): Promise<Reply> {
  return replyTo(changeClass(context, actor, classId), (character) => ({
    show,
    view: classesView(t, character, classId, true),
  }));
}
