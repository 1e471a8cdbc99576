import { LIST_LIMITS } from '../../../game/lists/limits.ts';
import { lookUpList, peekAtList, searchLists } from '../../../services/lists/browsing.ts';
import { previewList, type Upload } from '../../../services/lists/importing.ts';
import { attachment, defineCommand, defineGroup, flag, required, text } from '../../core/define-command.ts';
import { ExportLine } from '../../core/exports/line.ts';
import { privately, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { ifTeacher, isTeacher } from '../../core/teachers.ts';
import { fetchFile } from './fetch-file.ts';
import { listOption } from './list-option.ts';
import { confirmDeleteView, listsView, pupilsListView, teachersListView } from './views/lists.ts';
import { previewView } from './views/preview.ts';

/** Imports take turns as exports do, and for the same reason: each holds a file in memory. */
const imports = new ExportLine();

export const list = defineGroup('list', 'command.list', [
  defineCommand({
    name: 'import',
    description: 'command.list.import',
    options: {
      name: required(text('command.list.import.name', LIST_LIMITS.nameLength)),
      file: required(attachment('command.list.import.file')),
      open: flag('command.list.import.open'),
    },
    run: (request, { name, file, open = false }) =>
      ifTeacher(request, () => importList(request, { name, open, fetch: () => fetchFile(file, request.apiUrl) })),
  }),
  defineCommand({
    name: 'show',
    description: 'command.list.show',
    options: { name: listOption('command.list.show.name') },
    run: (request, { name }) => (name === undefined ? showLists(request, 'private', 0) : showList(request, name)),
  }),
  defineCommand({
    name: 'delete',
    description: 'command.list.delete',
    options: { name: required(listOption('command.list.delete.name')) },
    run: (request, { name }) =>
      ifTeacher(request, () =>
        replyTo(lookUpList(request.context, request.actor.guildId, name), (found) =>
          privately(confirmDeleteView(request.t, found)),
        ),
      ),
  }),
]);

export async function showLists(request: Request, show: 'private' | 'replace', page: number): Promise<Reply> {
  const lists = await searchLists(request.context, request.actor.guildId);
  return { show, view: listsView(request.t, lists, page, await isTeacher(request)) };
}

function showList(request: Request, name: string): Promise<Reply> {
  const { context, actor, t } = request;
  return replyTo(lookUpList(context, actor.guildId, name), async (found) =>
    privately(
      (await isTeacher(request)) ? teachersListView(t, await peekAtList(context, found)) : pupilsListView(t, found),
    ),
  );
}

async function importList({ context, actor, t }: Request, upload: Upload): Promise<Reply> {
  const reply = await imports.run(actor.guildId, actor.userId, () =>
    replyTo(previewList(context, actor, upload), (preview) => privately(previewView(t, preview))),
  );
  return reply ?? { refused: 'importUnderWay' };
}
