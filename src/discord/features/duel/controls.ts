import { MOVE_IDS } from '../../../game/duel/moves.ts';
import { MODES } from '../../../game/duel/types.ts';
import { acceptChallenge, declineChallenge, requestRematch } from '../../../services/duel/challenges.ts';
import { review } from '../../../services/duel/review.ts';
import { answerSumForm, findSeat, forfeit, playMove, showSum } from '../../../services/duel/turns.ts';
import type { DuelRecord } from '../../../services/records.ts';
import { type Controls, forEach } from '../../core/control.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { gameInPlace, privately, type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { climbReply } from '../tower/commands.ts';
import { boardReply } from './board-reply.ts';
import { classesInMovesId, movesView } from './views/moves.ts';
import { confirmForfeitView, forfeitedView, stillFightingView, sumForm } from './views/prompts.ts';
import { reviewView } from './views/review.ts';

export const duelControls: Controls = {
  ...forEach(
    MOVE_IDS,
    (move) => (request, id) =>
      replyTo(playMove(request.context, request.actor, move, id), (duel) => sumOrBoard(request, duel)),
  ),

  accept: (request, { gameId }) =>
    ifGamesCanRun(request, () => replyTo(acceptChallenge(request.context, request.actor, gameId), gameInPlace)),

  decline: ({ context, actor }, { gameId }) => replyTo(declineChallenge(context, actor, gameId), gameInPlace),

  answer: (request, id) => replyTo(showSum(request.context, request.actor, id), (duel) => sumOrBoard(request, duel)),

  submit: (request, id, typed) =>
    replyTo(answerSumForm(request.context, request.actor, id, typed), (duel) =>
      request.source?.private ? boardReply(request, duel) : gameInPlace(duel),
    ),

  resume: (request, { gameId }) =>
    replyTo(findSeat(request.context, request.actor, gameId), ({ duel }) => boardReply(request, duel)),

  forfeit: ({ context, actor, t }, { gameId }) =>
    replyTo(findSeat(context, actor, gameId), ({ duel }) => privately(confirmForfeitView(t, duel))),

  confirm: ({ context, actor, t }, { gameId }) =>
    replyTo(forfeit(context, actor, gameId), (duel) => ({ show: 'replace', view: forfeitedView(t), changed: [duel] })),

  stay: ({ t }) => ({ show: 'replace', view: stillFightingView(t) }),

  rematch: (request, { gameId }) =>
    ifGamesCanRun(request, () =>
      replyTo(requestRematch(request.context, request.actor, gameId), (next) => climbReply(request, next)),
    ),

  review: ({ context, actor, t }, { gameId }) =>
    replyTo(review(context, actor, gameId), (reviewed) => privately(reviewView(t, reviewed))),
};

export const movesControls: Controls = forEach(MODES, (mode) => ({ source, t }, id) => ({
  show: source?.private ? 'replace' : 'private',
  view: movesView(t, mode, classesInMovesId(id)),
}));

/** A sum has a deadline of its own, which the board is to show. */
function sumOrBoard({ t, actor }: Request, duel: DuelRecord): Reply {
  if (!duel.state?.sum) return gameInPlace(duel);
  return { show: 'form', form: sumForm(t, duel, duel.state, duel.state.sum, actor.at), changed: [duel] };
}
