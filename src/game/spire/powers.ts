import type { Bearer, Blow, Condition, Named } from '../duel/hooks.ts';

/** What a relic or a twist does during a fight, to the fighter who has it. */
export type Hooks = Omit<Condition<Named>, 'emoji' | 'lasts' | 'lasting'>;
/** Takes the one number that its relic's or twist's description quotes. */
export type Power = (amount: number) => Hooks;

/** The part of a condition that the duel's tables go by. Its hooks are there too. */
type Lasting = { emoji: string; lasts: 1; lasting: true };

export function asConditions<Id extends string>(
  records: Record<Id, { emoji: string; amount: number; inFight?: Power }>,
): Record<Id, Lasting> {
  const conditions = (Object.keys(records) as Id[]).map((id) => {
    const { emoji, amount, inFight } = records[id];
    // The search sees a power act. A worth on top would swell a lead until the computer stopped minding its wounds.
    return [id, { emoji, lasts: 1, lasting: true, worth: 0, ...inFight?.(amount) }];
  });
  return Object.fromEntries(conditions);
}

export function raisedBy(percent: number, value: number): number {
  return Math.round(value * (1 + percent / 100));
}

/** The factor that so many rises of so many percent come to. */
export function compounded(percent: number, times: number): number {
  return (1 + percent / 100) ** times;
}

/** Attacks do so many percent more, when `applies`. */
export function strongerWhen(applies: (bearer: Bearer<Named>, blow: Blow) => boolean): Power {
  return (percent) => ({
    onAttack(bearer, blow): void {
      if (applies(bearer, blow)) blow.strength *= 1 + percent / 100;
    },
  });
}

export const stronger = strongerWhen(() => true);
export const strongerSpells = strongerWhen((_, { cost }) => cost > 0);
export const strongerWhenHurt = strongerWhen(isHurt);

export const sharperStrike: Power = (damage) => ({
  onAttack(_, blow): void {
    if (blow.id === 'strike') blow.extra += damage;
  },
});

export const sometimesDouble: Power = (percent) => ({
  ...strongerWhen((bearer) => bearer.takesEffect())(100),
  chance: percent / 100,
});

export const thorns: Power = (damage) => ({ afterHit: (bearer) => bearer.foe.hurt(damage) });

export const leech: Power = (percent) => ({
  afterAttack: (bearer, { damage }) => bearer.heal(Math.round((damage * percent) / 100)),
});

export const manaEachTurn: Power = (mana) => ({ onTurnStart: (bearer) => bearer.changeMana(mana) });

export const poisonsFoe: Power = () => ({ onFightStart: (bearer) => bearer.foe.gain('poison') });

export function isHurt({ health, maxHealth }: Bearer<Named>): boolean {
  return health <= maxHealth / 2;
}
