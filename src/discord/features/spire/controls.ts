import { RELIC_IDS } from '../../../game/spire/relics.ts';
import { chooseReward, findFight, showRewards } from '../../../services/spire/runs.ts';
import { type Controls, forEach } from '../../core/control.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { gameAnew, gameInPlace, privately, replyTo } from '../../core/reply.ts';
import { choiceView } from './choice-view.ts';
import { relicsView } from './fight-views.ts';

export const spireControls: Controls = {
  rewards: ({ context, actor, t }, { gameId }) =>
    replyTo(showRewards(context, actor, gameId), (choice) => ({ show: 'public', view: choiceView(t, choice) })),

  // The choice's message becomes the next floor's board, so that a run leaves one message a floor.
  ...forEach(
    ['rest', ...RELIC_IDS],
    (reward) =>
      (request, { gameId }) =>
        ifGamesCanRun(request, () =>
          replyTo(chooseReward(request.context, request.actor, gameId, reward), (duel) =>
            request.source?.private ? gameAnew(duel) : gameInPlace(duel),
          ),
        ),
  ),

  relics: ({ context, actor, t }, { gameId }) =>
    replyTo(findFight(context, actor, gameId), ({ state }) =>
      state?.spire ? privately(relicsView(t, state.spire, state)) : { refused: 'gameGone' },
    ),
};
