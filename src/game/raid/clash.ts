import type { Random } from '../random.ts';
import { BOSSES, type BossId, INTENTS, type Intent, type IntentId, type RaidMove } from './bosses.ts';

export const PARTY_HEALTH = 100;
/** What one action gives. */
export const STRENGTH = { right: 10, wrong: 5 } as const;
/** What each move does if everyone who acts picks it and is right. Guard's is the share of a blow that it stops. */
const FULL_EFFECT = { attack: 30, heal: 30, guard: 0.9 } as const;
/** How far the boss's own roll moves the damage that it takes, either way. A crowd's answers average out; this does not. */
const DEFENCE_SPREAD = 0.4;

/** Where the fight stands as a round opens. */
export interface Fight {
  boss: BossId;
  round: number;
  intent: IntentId;
  bossHealth: number;
  partyHealth: number;
}

export interface Action {
  move: RaidMove;
  strength: number;
}

/** What one round did, in health. */
export interface Clash {
  dealt: number;
  healed: number;
  blocked: number;
  taken: number;
  drained: number;
}

export function strengthOf(correct: boolean): number {
  return correct ? STRENGTH.right : STRENGTH.wrong;
}

/** The least and the most that this round's blow can be. */
export function blowRange({ boss, round, intent }: Fight): { min: number; max: number } {
  const growth = 1 + BOSSES[boss].growth * (round - 1);
  const [min, max] = INTENTS[intent].blow;
  return { min: Math.round(min * growth), max: Math.round(max * growth) };
}

/**
 * The party attacks and heals, and then a boss that still stands strikes. Each move counts as its share of those who
 * acted, which is how the boss scales: one member or two hundred face the same fight, and the idle do not count.
 */
export function clash(fight: Fight, actions: readonly Action[], random: Random): Clash {
  const intent: Intent = INTENTS[fight.intent];
  const share = (move: RaidMove): number =>
    actions.reduce((sum, action) => sum + (action.move === move ? action.strength : 0), 0) /
    (actions.length * STRENGTH.right);
  // Rounded up, so that the only healer in a crowd still sees their work.
  const effect = (amount: number, most: number): number => Math.min(most, Math.ceil(amount));

  const defence = 1 + DEFENCE_SPREAD * (2 * random.fraction() - 1);
  const { min, max } = blowRange(fight);
  const blow = random.int(min, max);
  const dealt = effect(FULL_EFFECT.attack * share('attack') * intent.exposure * defence, fight.bossHealth);
  const healed = effect(FULL_EFFECT.heal * share('heal'), PARTY_HEALTH - fight.partyHealth);
  if (dealt === fight.bossHealth) return { dealt, healed, blocked: 0, taken: 0, drained: 0 };

  const blocked = intent.pierces ? 0 : effect(blow * FULL_EFFECT.guard * share('guard'), blow);
  const taken = effect(blow - blocked + (intent.recoil ?? 0) * share('attack'), fight.partyHealth + healed);
  const drained = intent.drains ? effect(taken, BOSSES[fight.boss].health - fight.bossHealth + dealt) : 0;
  return { dealt, healed, blocked, taken, drained };
}
