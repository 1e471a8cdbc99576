import { RAID_MOVES } from '../../../game/raid/bosses.ts';
import { pickMove, reopenSum, submitSum } from '../../../services/raid/acting.ts';
import { callOffRaid, joinRaid, repeatRaid, skipRaidCountdown } from '../../../services/raid/opening.ts';
import { showRaidResults } from '../../../services/raid/results.ts';
import { type Control, type Controls, forEach } from '../../core/control.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { gameAnew, gameInPlace, privately, replyTo } from '../../core/reply.ts';
import { presserOf } from '../../core/teachers.ts';
import { resultsView } from './views/ending.ts';
import { heldMoveView, joinedView, raidVerdictView, sumForm } from './views/private.ts';

export const raidControls: Controls = {
  join: ({ context, actor, t }, { gameId }) =>
    replyTo(joinRaid(context, actor, gameId), ({ startsAt, changed }) => ({
      show: 'private',
      view: joinedView(t, startsAt),
      changed,
    })),

  start: async (request, { gameId }) =>
    replyTo(skipRaidCountdown(request.context, await presserOf(request), gameId), (game) => ({
      show: 'gameAnew',
      game,
      spentMessageId: request.source?.id,
    })),

  stop: async (request, { gameId }) =>
    replyTo(callOffRaid(request.context, await presserOf(request), gameId), gameInPlace),

  ...forEach(
    RAID_MOVES,
    (move) =>
      ({ context, actor, t }, round) =>
        replyTo(pickMove(context, actor, round, move), (picked) =>
          picked.kind === 'sum' ? { show: 'form', form: sumForm(t, picked) } : privately(heldMoveView(t, picked)),
        ),
  ),

  answer: ({ context, actor, t }, asked) =>
    replyTo(reopenSum(context, actor, asked), (open) => ({ show: 'form', form: sumForm(t, open) })),

  submit: ({ context, actor, t }, asked, typed) =>
    replyTo(submitSum(context, actor, asked, typed), (answered) => privately(raidVerdictView(t, answered))),

  again: (request, { gameId }) =>
    ifGamesCanRun(request, () => replyTo(repeatRaid(request.context, request.actor, gameId), gameAnew)),

  results: results('private'),

  page: results('replace'),
};

function results(show: 'private' | 'replace'): Control {
  return ({ context, actor, t }, { gameId, step: page }) =>
    replyTo(showRaidResults(context, actor, gameId), (game) => ({
      show,
      view: resultsView(t, game, actor.userId, page),
    }));
}
