import { RAID_STARTS_IN, type RaidSettings } from '../../../game/raid/raid.ts';
import { startRaid } from '../../../services/raid/opening.ts';
import { defineCommand, integer } from '../../core/define-command.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { gameAnew, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { topicOption } from '../questions/options.ts';

export const raid = defineCommand({
  name: 'raid',
  description: 'command.raid',
  options: {
    topic: topicOption('command.raid.topic'),
    starts_in: integer('command.raid.starts_in', RAID_STARTS_IN),
  },
  run: (request, { topic, starts_in }) => runRaid(request, { topic, startsInSeconds: starts_in }),
});

export function runRaid(request: Request, settings: RaidSettings): Promise<Reply> {
  return ifGamesCanRun(request, () => replyTo(startRaid(request.context, request.actor, settings), gameAnew));
}
