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
export type Perk = 'maxHealth' | 'healthAfterFloor' | 'restHealth' | 'foeHealthCut';

export interface Relic {
  emoji: string;
  /** Pictures have no emoji, so there it is a gem with this sign and colour. */
  sign: string;
  colour: string;
  /** The one number in its description, or 0. */
  amount: number;
  /** The character level from which it is offered, if not from the first run. */
  level?: number;
  inFight?: Power;
  perk?: Perk;
}

const secondLife: Power = (health) => ({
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

const refund: Power = (percent) => ({
  afterAttack: (bearer, { cost }) => bearer.changeMana(Math.round((cost * percent) / 100)),
});

const immunity: Power = () => ({ resists: () => true });
const locksMana: Power = (mana) => ({ onFightStart: ({ foe }) => foe.changeMana(-Math.min(mana, foe.mana)) });
const finisher = strongerWhen(({ foe }) => isHurt(foe));

const RECORDS = {
  pencil: { emoji: '✏️', sign: '+', colour: '#ffc83d', amount: 7, inFight: sharperStrike },
  lens: { emoji: '🔍', sign: '×', colour: '#ff8a4c', amount: 15, inFight: strongerSpells },
  pin: { emoji: '📌', sign: '=', colour: '#ff6b6b', amount: 2, inFight: thorns },
  hardback: { emoji: '📕', sign: '−', colour: '#e8788f', amount: 1, inFight: padding },
  sponge: { emoji: '🧽', sign: '%', colour: '#e4e05a', amount: 10, inFight: leech },
  abacus: { emoji: '🧮', sign: '∑', colour: '#5aa9ff', amount: 4, inFight: manaEachTurn },
  secondDraft: { emoji: '📝', sign: '2', colour: '#d3dae8', amount: 80, inFight: secondLife },
  coin: { emoji: '🪙', sign: '×2', colour: '#f1c40f', amount: 15, inFight: sometimesDouble },
  apple: { emoji: '🍎', sign: 'π', colour: '#ff7a66', amount: 6, perk: 'healthAfterFloor' },
  fountainPen: { emoji: '🖋️', sign: '∫', colour: '#7c9cff', amount: 20, inFight: refund },
  scarf: { emoji: '🧣', sign: '>', colour: '#ff7ac2', amount: 45, perk: 'maxHealth' },
  scissors: { emoji: '✂️', sign: '÷', colour: '#5fd6d0', amount: 10, perk: 'foeHealthCut' },

  crayon: { emoji: '🖍️', sign: '½', colour: '#ff5c8a', amount: 30, level: 11, inFight: finisher },
  umbrella: { emoji: '☂️', sign: '≠', colour: '#b48cff', amount: 0, level: 12, inFight: immunity },
  teapot: { emoji: '🫖', sign: '≈', colour: '#8fd8ff', amount: 30, level: 13, perk: 'restHealth' },
  deadline: { emoji: '⌛', sign: '!', colour: '#dc9257', amount: 30, level: 14, inFight: strongerWhenHurt },
  nib: { emoji: '✒️', sign: '√', colour: '#a8dc4f', amount: 0, level: 15, inFight: poisonsFoe },
  padlock: { emoji: '🔐', sign: '0', colour: '#e0b85c', amount: 20, level: 16, inFight: locksMana },
  piggyBank: { emoji: '🐷', sign: '∞', colour: '#ffa3c7', amount: 1, level: 17, inFight: mounting },
  ruler: { emoji: '📏', sign: '±', colour: '#a9bdd6', amount: 20, level: 18, inFight: doubleEdge },
} satisfies Record<string, Relic>;

/** Stored, and part of button ids, so none is ever renamed. Each is also the id of a condition. */
export type RelicId = keyof typeof RECORDS;
export const RELICS: Record<RelicId, Relic> = RECORDS;
export const RELIC_IDS = Object.keys(RELICS) as readonly RelicId[];
export const RELIC_CONDITIONS = asConditions(RELICS);

export function perkOf(relics: readonly RelicId[], perk: Perk): number {
  return relics.reduce((total, id) => total + (RELICS[id].perk === perk ? RELICS[id].amount : 0), 0);
}
