import { ROUND_MS } from '../../game/raid/raid.ts';
import { SECOND } from '../../game/time.ts';
import { findRecentRaids } from '../../store/raid/raids.ts';
import type { Claim, Claimant, LooseAnswer } from '../questions/claimant.ts';
import { closedClaim } from '../questions/claimant.ts';
import { LATE_AFTER_END_MS } from '../questions/desk.ts';
import { answerSum, type RaidVerdict } from './acting.ts';
import { findPartyMember } from './party.ts';

const SUM_FORGOTTEN_AFTER_MS = 3 * ROUND_MS;
/** An answer that follows another this closely is a second try at the same sum. */
const SECOND_TRY_MS = 10 * SECOND;

export const raidClaimant: Claimant<RaidVerdict> = {
  async claims(context, unit, answer) {
    const { actor, character, hasRaid, typed } = answer;
    const recent = hasRaid ? await findRecentRaids(unit, actor, actor.at - LATE_AFTER_END_MS) : [];
    const claims: Claim<RaidVerdict>[] = [];
    for (const record of recent) {
      const member = await findPartyMember(unit, record, character, actor.at);
      const sum = member?.entry.sum;
      if (!member || !sum) continue;
      const isThisRounds = record.endedAt === null && sum.round === record.raid.round;
      claims.push({
        gameId: record.id,
        step: sum.step,
        text: sum.question.text,
        open: true,
        askedAt: sum.askedAt,
        takenUpAt: sum.askedAt,
        forgotten: !isThisRounds && actor.at - sum.askedAt > SUM_FORGOTTEN_AFTER_MS,
        take: () => answerSum(context, unit, actor, member, sum, typed),
      });
    }
    return claims.length > 0 ? claims : justAnswered(answer);
  },
  gone: 'raidSumGone',
};

/** A second try at a raid's sum must not spend a try somewhere else. */
function justAnswered({ previous, actor }: LooseAnswer): Claim<RaidVerdict>[] {
  if (previous?.source !== 'raid' || actor.at - previous.answeredAt >= SECOND_TRY_MS) return [];
  const { gameId, step, question, answeredAt: closedAt } = previous;
  return [closedClaim({ gameId, step, text: question.text, closedAt }, 'raidSumGone')];
}
