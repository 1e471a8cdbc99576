import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import type { PlainKey } from '../../../locales/translator.ts';
import { searchLists } from '../../../services/lists/browsing.ts';
import { suggested } from '../../core/define-command.ts';
import { isTeacher } from '../../core/teachers.ts';

/** A list's name. It suggests those that the member may start, but any text can be typed. */
export function listOption(description: PlainKey): ReturnType<typeof suggested> {
  return suggested(
    description,
    async (request, typed) => {
      const teacher = await isTeacher(request);
      const lists = await searchLists(request.context, request.actor.guildId, typed);
      return lists.filter(({ open }) => open || teacher).map(({ name }) => ({ name, value: name }));
    },
    LIST_LIMITS.nameLength,
  );
}
