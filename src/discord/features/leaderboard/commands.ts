import {
  type LeaderboardRequest,
  PERIODS,
  RANKINGS,
  showLeaderboard,
  usualPeriod,
} from '../../../services/leaderboard/leaderboard.ts';
import { choice, defineCommand } from '../../core/define-command.ts';
import type { Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { leaderboardView } from './views.ts';

export const leaderboard = defineCommand({
  name: 'leaderboard',
  description: 'command.leaderboard',
  options: {
    by: choice('command.leaderboard.by', RANKINGS, (by) => `ranking.${by}.tab`),
    period: choice('command.leaderboard.period', PERIODS, (period) => `leaderboard.tab.${period}`),
  },
  run: (request, asked) => openLeaderboard(request, 'public', asked),
});

export async function openLeaderboard(
  { context, actor, t }: Request,
  show: 'public' | 'private' | 'replace',
  { by = 'score', period = usualPeriod(by), page = 0 }: Partial<LeaderboardRequest> = {},
): Promise<Reply> {
  return { show, view: leaderboardView(t, await showLeaderboard(context, actor, { by, period, page })) };
}
