import { readWholeList, removeList } from '../../../services/lists/browsing.ts';
import { discardPreview, saveList } from '../../../services/lists/importing.ts';
import { isRefusal } from '../../../services/refusal.ts';
import type { Controls } from '../../core/control.ts';
import { exportReply } from '../../core/exports/reply.ts';
import { replyTo } from '../../core/reply.ts';
import { forTeachers } from '../../core/teachers.ts';
import { notice } from '../../core/views/view.ts';
import { showLists } from './commands.ts';
import { downloadTitle, type ListDownload, listDownload } from './export.ts';
import { deletedView, savedView } from './views/lists.ts';
import { nameTakenView } from './views/preview.ts';

export const listControls: Controls = {
  page: (request, { step }) => showLists(request, 'replace', step),

  save: forTeachers(({ context, actor, t }, { gameId }) => {
    const [id = '', agreedId] = gameId.split('.');
    return replyTo(saveList(context, actor, id, agreedId), (outcome) => ({
      show: 'replace',
      view: 'saved' in outcome ? savedView(t, outcome.saved) : nameTakenView(t, outcome),
    }));
  }),

  discard: forTeachers(async ({ context, actor, t }, { gameId }) => {
    const saved = await discardPreview(context, actor, gameId);
    return { show: 'replace', view: saved ? savedView(t, saved) : notice(t('list.discarded')) };
  }),

  download: forTeachers((request, { gameId }) =>
    exportReply<ListDownload>(
      request,
      async () => {
        const contents = await readWholeList(request.context, request.actor.guildId, gameId);
        return isRefusal(contents) ? contents : listDownload(contents);
      },
      (download) => ({ title: downloadTitle(request.t, download), files: [download.file] }),
    ),
  ),

  delete: forTeachers(({ context, actor, t }, { gameId }) =>
    replyTo(removeList(context, actor.guildId, gameId), (list) => ({ show: 'replace', view: deletedView(t, list) })),
  ),

  keep: ({ t }) => ({ show: 'replace', view: notice(t('list.kept')) }),
};
