import { isRunning } from '../../game/sprint/sprint.ts';
import type { Claimant } from '../questions/claimant.ts';
import { closedClaim } from '../questions/claimant.ts';

/** A sprint takes five answers at once, so never one by command. One meant for it must not spend a try elsewhere. */
export const sprintClaimant: Claimant<never> = {
  async claims(_context, _unit, { actor, sprint }) {
    if (!sprint || !isRunning(sprint, actor.at)) return [];
    const { id: gameId, form: step, askedAt: closedAt } = sprint;
    return [closedClaim({ gameId, step, text: '', closedAt }, 'sprintTakesForms')];
  },
  gone: 'sprintTakesForms',
};
