export const RAID_MOVES = ['attack', 'heal', 'guard'] as const;
export type RaidMove = (typeof RAID_MOVES)[number];

/** What a boss does in one round. The board shows it beforehand. */
export interface Intent {
  /** The least and the most that its blow takes from an unguarded party. */
  blow: readonly [min: number, max: number];
  /** How much of the party's attack it feels. */
  exposure: number;
  /** The move that the board recommends. */
  advice: RaidMove;
  /** Guard does nothing against it. */
  pierces?: true;
  /** The boss gains the health that the party loses. */
  drains?: true;
  /** What the party takes on top of the blow, if all of it attacks at full strength. */
  recoil?: number;
}

export const INTENTS = {
  stomp: { blow: [5, 35], exposure: 1, advice: 'attack' },
  crush: { blow: [45, 85], exposure: 1, advice: 'guard' },
  cracked: { blow: [0, 0], exposure: 2, advice: 'attack' },
  stoneskin: { blow: [5, 35], exposure: 0.25, advice: 'heal' },

  bite: { blow: [2, 17], exposure: 1, advice: 'attack' },
  venom: { blow: [4, 30], exposure: 1, advice: 'attack', pierces: true },
  frenzy: { blow: [30, 62], exposure: 1, advice: 'guard' },
  submerge: { blow: [0, 0], exposure: 0, advice: 'heal' },
  tangled: { blow: [0, 0], exposure: 2, advice: 'attack' },

  bats: { blow: [4, 30], exposure: 1, advice: 'attack' },
  drain: { blow: [22, 54], exposure: 0.5, advice: 'guard', drains: true },
  mirror: { blow: [0, 0], exposure: 0, advice: 'heal', recoil: 30 },
  dazzled: { blow: [0, 0], exposure: 2, advice: 'attack' },
} as const satisfies Record<string, Intent>;

export type IntentId = keyof typeof INTENTS;
export const INTENT_IDS = Object.keys(INTENTS) as IntentId[];

export interface Boss {
  health: number;
  /** It goes round these, a step a round, and picks one of each step's intents by chance. */
  pattern: readonly (readonly IntentId[])[];
  /** Its blows grow by this share with each round. */
  growth: number;
}

export const BOSSES = {
  golem: { health: 200, growth: 0, pattern: [['stomp'], ['crush'], ['cracked'], ['stomp'], ['stoneskin']] },
  hydra: {
    health: 200,
    growth: 0.1,
    pattern: [['bite'], ['venom'], ['frenzy'], ['tangled'], ['submerge'], ['bite', 'venom']],
  },
  count: { health: 160, growth: 0, pattern: [['bats'], ['drain', 'mirror'], ['bats', 'dazzled'], ['bats'], ['drain']] },
} as const satisfies Record<string, Boss>;

export type BossId = keyof typeof BOSSES;
export const BOSS_IDS = Object.keys(BOSSES) as BossId[];

/** So that a party which goes again meets each in turn. */
export function bossAfter(boss: BossId): BossId {
  return BOSS_IDS[(BOSS_IDS.indexOf(boss) + 1) % BOSS_IDS.length] as BossId;
}
