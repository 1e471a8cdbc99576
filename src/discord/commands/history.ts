import { showProgress } from '../../services/history.ts';
import type { Reply } from '../reply.ts';
import type { Request } from '../request.ts';
import { progressView } from '../views/history/progress.ts';
import { defineCommand } from './define.ts';

export const history = defineCommand({
  name: 'history',
  description: 'Your questions, duels and progress, for your eyes only',
  run: (request) => openHistory(request),
});

export async function openHistory(
  { context, actor }: Request,
  show: 'private' | 'replace' = 'private',
): Promise<Reply> {
  return { show, view: progressView(await showProgress(context, actor)) };
}
