import {
  asConditions,
  isHurt,
  leech,
  manaEachTurn,
  type Power,
  poisonsFoe,
  sharperStrike,
  sometimesDouble,
  stronger,
  strongerSpells,
  strongerWhen,
  strongerWhenHurt,
  thorns,
} from './powers.ts';

/** What a relic can add its `amount` to, outside a fight. */
export type Perk = 'maxHealth' | 'healthAfterFloor' | 'manaAfterFloor' | 'restHealth' | 'foeHealthCut';

export interface Relic {
  emoji: string;
  /** Stands for it in pictures, whose font has no emoji. */
  sign: string;
  kind: 'attack' | 'defence' | 'health' | 'mana';
  /** The one number in its description, or 0. */
  amount: number;
  /** The character level from which it is offered, if not from the first run. */
  level?: number;
  inFight?: Power;
  perk?: Perk;
}

const secondLife: Power = (health) => ({
  worth: health,
  onFatalBlow(bearer): void {
    bearer.survive(health);
    bearer.end('expired');
  },
});

const padding: Power = (damage) => ({
  onHit(_, blow): void {
    blow.extra -= damage;
  },
});

const doubleEdge: Power = (percent) => ({
  ...stronger(percent),
  onHit(_, blow): void {
    blow.extra += 1;
  },
});

const mounting: Power = (damage) => ({
  onAttack(bearer, blow): void {
    // A round is a turn each.
    blow.extra += damage * Math.floor(bearer.turn / 2);
  },
});

const immunity: Power = () => ({ resists: () => true });
const emptiesFoe: Power = () => ({ onFightStart: ({ foe }) => foe.changeMana(-foe.mana) });
const finisher = strongerWhen(({ foe }) => isHurt(foe));

const RECORDS = {
  pencil: { emoji: '✏️', sign: '+', kind: 'attack', amount: 4, inFight: sharperStrike },
  lens: { emoji: '🔍', sign: '×', kind: 'attack', amount: 35, inFight: strongerSpells },
  pin: { emoji: '📌', sign: '=', kind: 'defence', amount: 3, inFight: thorns },
  hardback: { emoji: '📕', sign: '−', kind: 'defence', amount: 2, inFight: padding },
  sponge: { emoji: '🧽', sign: '%', kind: 'health', amount: 15, inFight: leech },
  abacus: { emoji: '🧮', sign: '∑', kind: 'mana', amount: 5, inFight: manaEachTurn },
  secondDraft: { emoji: '📝', sign: '2', kind: 'health', amount: 60, inFight: secondLife },
  coin: { emoji: '🪙', sign: '×2', kind: 'attack', amount: 25, inFight: sometimesDouble },
  apple: { emoji: '🍎', sign: 'π', kind: 'health', amount: 9, perk: 'healthAfterFloor' },
  fountainPen: { emoji: '🖋️', sign: '∫', kind: 'mana', amount: 30, perk: 'manaAfterFloor' },
  scarf: { emoji: '🧣', sign: '>', kind: 'health', amount: 45, perk: 'maxHealth' },
  scissors: { emoji: '✂️', sign: '÷', kind: 'attack', amount: 18, perk: 'foeHealthCut' },

  crayon: { emoji: '🖍️', sign: '½', kind: 'attack', amount: 60, level: 11, inFight: finisher },
  umbrella: { emoji: '☂️', sign: '≠', kind: 'defence', amount: 0, level: 12, inFight: immunity },
  teapot: { emoji: '🫖', sign: '≈', kind: 'health', amount: 35, level: 13, perk: 'restHealth' },
  deadline: { emoji: '⌛', sign: '!', kind: 'attack', amount: 50, level: 14, inFight: strongerWhenHurt },
  nib: { emoji: '✒️', sign: '√', kind: 'attack', amount: 0, level: 15, inFight: poisonsFoe },
  padlock: { emoji: '🔐', sign: '0', kind: 'mana', amount: 0, level: 16, inFight: emptiesFoe },
  piggyBank: { emoji: '🐷', sign: '∞', kind: 'attack', amount: 1, level: 17, inFight: mounting },
  ruler: { emoji: '📏', sign: '±', kind: 'attack', amount: 40, level: 18, inFight: doubleEdge },
} satisfies Record<string, Relic>;

/** Stored, and part of button ids, so none is ever renamed. Each is also the id of a condition. */
export type RelicId = keyof typeof RECORDS;
export const RELICS: Record<RelicId, Relic> = RECORDS;
export const RELIC_IDS = Object.keys(RELICS) as readonly RelicId[];
export const RELIC_CONDITIONS = asConditions(RELICS);

export function perkOf(relics: readonly RelicId[], perk: Perk): number {
  return relics.reduce((total, id) => total + (RELICS[id].perk === perk ? RELICS[id].amount : 0), 0);
}
