import { readHistory, showAnswers, showDuels } from '../../services/history.ts';
import { openHistory } from '../commands/history.ts';
import { exportReply } from '../export-reply.ts';
import { HISTORY_TITLE, historyFiles } from '../views/exports/history.ts';
import { duelsView, questionsView } from '../views/history/pages.ts';
import type { Controls } from './control.ts';

export const historyControls: Controls = {
  progress: (request) => openHistory(request, 'replace'),

  questions: async ({ context, actor }, { step }) => ({
    show: 'replace',
    view: questionsView(await showAnswers(context, actor, step)),
  }),

  duels: async ({ context, actor }, { step }) => ({
    show: 'replace',
    view: duelsView(await showDuels(context, actor, step)),
  }),

  download: (request) =>
    exportReply(
      request,
      () => readHistory(request.context, request.actor),
      (history) => ({ title: HISTORY_TITLE, files: historyFiles(history) }),
    ),
};
