import { type Climbing, enterTower } from '../../../services/tower/climb.ts';
import { defineCommand } from '../../core/define-command.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { boardReply } from '../duel/board-reply.ts';
import { choiceView } from '../spire/choice-view.ts';

export const tower = defineCommand({
  name: 'tower',
  description: 'command.tower',
  run: climbTower,
});

export function climbTower(request: Request): Promise<Reply> {
  const { context, actor } = request;
  return ifGamesCanRun(request, () => replyTo(enterTower(context, actor), (next) => climbReply(request, next)));
}

export function climbReply(request: Request, next: Climbing): Promise<Reply> | Reply {
  return next.kind === 'reward' ? { show: 'public', view: choiceView(request.t, next) } : boardReply(request, next);
}
