import { enterTower } from '../../services/duel/tower.ts';
import { boardReply } from '../board-reply.ts';
import { ifGamesCanRun } from '../permissions.ts';
import { type Reply, replyTo } from '../reply.ts';
import type { Request } from '../request.ts';
import { defineCommand } from './define.ts';

export const tower = defineCommand({
  name: 'tower',
  description: 'Fight the next floor’s foe, wounds and all',
  run: climbTower,
});

export function climbTower(request: Request): Promise<Reply> {
  const { context, actor } = request;
  return ifGamesCanRun(request, () => replyTo(enterTower(context, actor), (game) => boardReply(request, game)));
}
