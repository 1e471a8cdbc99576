import { TOURNAMENT_MODES, TOURNAMENT_PLAYERS, TOURNAMENT_STARTS_IN } from '../../../game/tournament/tournament.ts';
import { startTournament, type TournamentRequest } from '../../../services/tournament/signup.ts';
import { choice, defineCommand, integer } from '../../core/define-command.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { gameAnew, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';

export const tournament = defineCommand({
  name: 'tournament',
  description: (t) => t('command.tournament', TOURNAMENT_PLAYERS),
  options: {
    mode: choice('command.tournament.mode', TOURNAMENT_MODES, (mode) => `mode.${mode}.name`),
    starts_in: integer('command.tournament.starts_in', TOURNAMENT_STARTS_IN),
  },
  run: (request, { mode, starts_in }) => holdTournament(request, { mode, startsInSeconds: starts_in }),
});

export function holdTournament(request: Request, asked: TournamentRequest): Promise<Reply> {
  return ifGamesCanRun(request, () => replyTo(startTournament(request.context, request.actor, asked), gameAnew));
}
