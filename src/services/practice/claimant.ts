import { type Claimant, FORGOTTEN_AFTER_MS } from '../questions/claimant.ts';
import { answerSession, type Practice } from './practice.ts';

export const practiceClaimant: Claimant<Practice> = {
  async claims(context, unit, { actor, character, session, typed }) {
    if (!session) return [];
    const { id, step, question, askedAt } = session;
    return [
      {
        gameId: id,
        step,
        text: question.text,
        verbatim: session.list !== undefined,
        open: true,
        askedAt,
        takenUpAt: askedAt,
        forgotten: actor.at - askedAt > FORGOTTEN_AFTER_MS,
        take: () => answerSession(context, unit, actor, character, session, typed),
      },
    ];
  },
  gone: 'staleQuestion',
};
