import { showDaily } from '../../../services/daily/daily.ts';
import { defineCommand } from '../../core/define-command.ts';
import { privately, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { dailyView } from './views.ts';

export const daily = defineCommand({
  name: 'daily',
  description: 'command.daily',
  run: (request) => openDailyCard(request),
});

export function openDailyCard({ context, actor, t }: Request): Promise<Reply> {
  return replyTo(showDaily(context, actor), (standing) => privately(dailyView(t, standing)));
}
