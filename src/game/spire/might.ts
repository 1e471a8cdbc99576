import { asConditions, compounded, type Power } from './powers.ts';

/** The percentage by which each floor's foe hits harder than the last. Health alone would never stop a run that heals. */
export const MIGHT_A_FLOOR = 5;

const mighty: Power = (percent) => ({
  onAttack(bearer, blow): void {
    blow.strength *= compounded(percent, bearer.left);
  },
});

/** A foe holds it once for each floor of the Spire below its own. */
export const MIGHT_CONDITION = asConditions({ might: { emoji: '💪', amount: MIGHT_A_FLOOR, inFight: mighty } });
