import { MOVE_IDS } from '../../../game/duel/moves.ts';
import { COMPUTER_DIFFICULTIES, MODES } from '../../../game/duel/types.ts';
import { type DuelTerms, requestDuel } from '../../../services/duel/challenges.ts';
import { playMove } from '../../../services/duel/turns.ts';
import { isRefusal } from '../../../services/refusal.ts';
import { choice, defineCommand, flag, user } from '../../core/define-command.ts';
import { ifGamesCanRun } from '../../core/permissions.ts';
import { type Reply, replyTo } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { difficultyOption } from '../questions/options.ts';
import { boardReply, orCarryOn } from './board-reply.ts';
import { droppedTermsView, sumView } from './views/prompts.ts';

export const duel = defineCommand({
  name: 'duel',
  description: 'command.duel',
  options: {
    opponent: user('command.duel.opponent'),
    mode: choice('command.duel.mode', MODES, (mode) => `mode.${mode}.name`),
    difficulty: difficultyOption('command.duel.difficulty', COMPUTER_DIFFICULTIES),
    rated: flag('command.duel.rated'),
    open: flag('command.duel.open'),
  },
  run(request, { opponent, open, ...terms }) {
    if (open && opponent) return { refused: 'openWithOpponent' };
    if (open) return startDuel(request, { ...terms, opponent: { kind: 'anyone' } });
    if (!opponent || opponent.id === request.botUserId)
      return startDuel(request, { ...terms, opponent: { kind: 'computer' } });
    if (opponent.bot) return { refused: 'duelWithBot' };
    if (!opponent.isMember) return { refused: 'duelWithStranger' };
    return startDuel(request, { ...terms, opponent: { kind: 'member', userId: opponent.id } });
  },
});

export async function startDuel(request: Request, terms: DuelTerms): Promise<Reply> {
  const { context, actor, t } = request;
  const reply = await ifGamesCanRun(request, () =>
    replyTo(requestDuel(context, actor, terms), (game) => boardReply(request, game)),
  );
  return !isRefusal(reply) && reply.show === 'gameAnew' ? { ...reply, note: droppedTermsView(t, terms) } : reply;
}

export const attack = defineCommand({
  name: 'attack',
  description: 'command.attack',
  options: { move: choice('command.attack.move', MOVE_IDS, (move) => `move.${move}.name`) },
  run: (request, { move = 'strike' }) =>
    replyTo(playMove(request.context, request.actor, move), (duel) =>
      duel.state?.sum
        ? {
            show: 'private',
            view: sumView(request.t, duel, duel.state, duel.state.sum, request.actor.at),
            changed: [duel],
          }
        : boardReply(request, duel),
    ).then((reply) => orCarryOn(request, reply)),
});
