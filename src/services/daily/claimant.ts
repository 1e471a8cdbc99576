import { openSum } from '../../game/daily/daily.ts';
import type { Claimant } from '../questions/claimant.ts';
import { isRefusal } from '../refusal.ts';
import { answerSum } from './daily.ts';
import { type BegunDaily, nextSumOf, standingOf } from './standing.ts';

/** Only a sum that Answer has shown is claimed, so a command sent twice cannot spend the next sum's try. */
export const dailyClaimant: Claimant<BegunDaily> = {
  async claims(_context, unit, { actor, character, typed }) {
    if (!character.dailyOpen) return [];
    const standing = await standingOf(unit, character, actor.at);
    if (isRefusal(standing) || !standing.daily) return [];
    const { openedAt } = standing.daily;
    const question = openSum(standing.daily);
    if (!question || openedAt === null) return [];
    const asked = nextSumOf(standing);
    const take = (): ReturnType<typeof answerSum> => answerSum(unit, actor, standing, asked, typed);
    return [{ ...asked, text: question.text, open: true, askedAt: openedAt, takenUpAt: openedAt, take }];
  },
  gone: 'dailySumAnswered',
};
