import { MIGHT_CONDITION } from '../spire/might.ts';
import { RELIC_CONDITIONS } from '../spire/relics.ts';
import { TWIST_CONDITIONS } from '../spire/twists.ts';
import type { Bearer, Condition, Named } from './hooks.ts';
import { ofOneShape } from './table.ts';

const ARMOUR = 8;

/** Hooks run in this order, and the board lists conditions in it. The ids are stored, so none is ever renamed. */
const RECORDS = {
  guard: {
    emoji: '🛡️',
    lasts: 1,
    shields: true,
    onHit(_, blow): void {
      blow.strength /= 2;
    },
    afterHit: (bearer) => bearer.end('broken'),
  },
  poison: {
    emoji: '☠️',
    lasts: 3,
    damage: { min: 4, max: 6 },
    onTurnStart(bearer): void {
      bearer.hurt();
      bearer.wear();
    },
  },
  paralysis: {
    emoji: '⚡',
    lasts: 1,
    chance: 0.5,
    stuns: true,
    onAttack(bearer): void {
      if (!bearer.has('alert') && bearer.takesEffect()) stun(bearer);
      bearer.wear();
    },
  },
  sleep: {
    emoji: '💤',
    lasts: 1,
    stuns: true,
    onTurnStart(bearer): void {
      stun(bearer);
      bearer.wear();
    },
  },
  alert: {
    emoji: '👀',
    lasts: 1,
    silent: true,
    resists: (incoming) => incoming.stuns === true,
    onAct: (bearer) => bearer.wear(),
  },
  armour: {
    emoji: '🧱',
    lasts: 3,
    absorbs: ARMOUR,
    onHit(_, blow): void {
      blow.extra -= ARMOUR;
    },
    afterHit: (bearer) => bearer.wear(),
  },
  hex: {
    emoji: '🧿',
    lasts: 1,
    stacksTo: 3,
    damage: { min: 1, max: 1 },
    onTurnStart: (bearer) => bearer.hurt(),
  },
  ...MIGHT_CONDITION,
  ...RELIC_CONDITIONS,
  ...TWIST_CONDITIONS,
} satisfies Record<string, Condition<Named>>;

export type ConditionId = keyof typeof RECORDS;
/** The conditions whose records have a field. */
export type ConditionWith<Field extends string> = {
  [Id in ConditionId]: Field extends keyof (typeof RECORDS)[Id] ? Id : never;
}[ConditionId];

export const CONDITIONS: Record<ConditionId, Condition<ConditionId>> = RECORDS;
const IDS = Object.keys(CONDITIONS) as readonly ConditionId[];
const ENTRIES = ofOneShape(CONDITIONS);
export const CONDITION_IDS = IDS;
const RANKS = new Map(IDS.map((id, rank) => [id, rank]));
/** So many at the head of the table are found sooner by a loop than in a map. */
const COMMON = 7;

/** Quicker than `CONDITIONS[id]`, for the search. */
export function conditionOf(id: ConditionId): Condition<ConditionId> {
  return ENTRIES[rankOf(id)] as Condition<ConditionId>;
}

/** Its place in the table. */
export function rankOf(id: ConditionId): number {
  for (let rank = 0; rank < COMMON; rank++) if (IDS[rank] === id) return rank;
  return RANKS.get(id) as number;
}

/** One hook of every condition, by rank, which the search finds sooner than by name. */
export function hooksOf<Name extends keyof Condition<ConditionId>>(name: Name): Condition<ConditionId>[Name][] {
  return CONDITION_IDS.map((id) => CONDITIONS[id][name]);
}

/** Whoever loses a turn becomes alert, so that nobody loses two in a row. */
function stun(bearer: Bearer<Named>): void {
  bearer.loseTurn();
  bearer.gain('alert');
}
