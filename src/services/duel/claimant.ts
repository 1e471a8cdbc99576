import { SUM_MS } from '../../game/duel/state.ts';
import { findLiveDuel } from '../../store/duel/duels.ts';
import type { DuelRecord } from '../../store/duel/record.ts';
import type { Claim, Claimant, LooseAnswer } from '../questions/claimant.ts';
import { closedClaim } from '../questions/claimant.ts';
import { letComputerPlay } from './computer.ts';
import { isLive, seatOf } from './seats.ts';
import { answerSum } from './turns.ts';

export const duelClaimant: Claimant<DuelRecord> = {
  async claims(context, unit, answer) {
    const { actor, character, typed } = answer;
    const duel = await findLiveDuel(unit, character.id);
    if (!duel || !isLive(duel) || !duel.state.sum || duel.state.toMove !== seatOf(duel, actor.userId)) {
      return justLapsed(answer);
    }
    const { sum, turn } = duel.state;
    return [
      {
        gameId: duel.id,
        step: turn,
        text: sum.question.text,
        open: true,
        askedAt: sum.askedAt,
        takenUpAt: sum.askedAt,
        take: () => answerSum(context, unit, actor, duel, sum, typed),
      },
    ];
  },
  gone: 'sumTooLate',
  afterAnswer: letComputerPlay,
};

/** An answer meant for a sum that has just run out must not spend a try somewhere else. */
function justLapsed({ previous, actor }: LooseAnswer): Claim<DuelRecord>[] {
  if (previous?.source !== 'duel' || previous.given !== null || actor.at - previous.answeredAt >= SUM_MS) return [];
  const { gameId, step, question, answeredAt: closedAt } = previous;
  return [closedClaim({ gameId, step, text: question.text, closedAt }, 'sumTooLate')];
}
