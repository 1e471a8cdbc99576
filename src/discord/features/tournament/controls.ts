import { declareReady, showTournament } from '../../../services/tournament/matches.ts';
import { callTournamentOff, drawNow, joinTournament, leaveTournament } from '../../../services/tournament/signup.ts';
import type { Controls } from '../../core/control.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { gameInPlace, privately, replyTo } from '../../core/reply.ts';
import { presserOf } from '../../core/teachers.ts';
import { boardReply } from '../duel/board-reply.ts';
import { holdTournament } from './commands.ts';
import { opponentBusyView, privateBracketView } from './views/tournament.ts';

export const tournamentControls: Controls = {
  join: ({ context, actor }, { gameId }) => replyTo(joinTournament(context, actor, gameId), gameInPlace),

  leave: ({ context, actor }, { gameId }) => replyTo(leaveTournament(context, actor, gameId), gameInPlace),

  start: async (request, { gameId }) =>
    replyTo(drawNow(request.context, await presserOf(request), gameId), (game) => ({
      show: 'gameAnew',
      game,
      spentMessageId: request.source?.id,
    })),

  stop: async (request, { gameId }) =>
    replyTo(callTournamentOff(request.context, await presserOf(request), gameId), gameInPlace),

  ready: (request, { gameId }) =>
    ifGamesCanRun(request, () =>
      replyTo(declareReady(request.context, request.actor, gameId), (readied) => {
        if (readied.became === 'ready') return gameInPlace(readied.game);
        if (readied.became === 'opponentBusy') {
          return { show: 'public', view: opponentBusyView(request.t, readied), changed: [readied.game] };
        }
        const { duel, opponentId } = readied;
        return opponentId ? { show: 'gameAnew', game: duel, remind: opponentId } : boardReply(request, duel);
      }),
    ),

  bracket: ({ context, actor, t }, { gameId }) =>
    replyTo(showTournament(context, actor, gameId), (game) => privately(privateBracketView(t, game))),

  again: (request, { gameId }) =>
    replyTo(showTournament(request.context, request.actor, gameId), ({ tournament: { mode } }) =>
      holdTournament(request, { mode }),
    ),
};
