/** Both ends included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export type EndCause = 'expired' | 'cured' | 'broken' | 'ignited';

/** The conditions that hooks name. Their table cannot be its own type, so they are listed here. */
export type Named = 'guard' | 'poison' | 'paralysis' | 'sleep' | 'alert' | 'armour' | 'hex';

/** What a hook can see of the fighter who has its condition, and do to it. `Id` is the conditions that it may name. */
export interface Bearer<Id extends string> {
  readonly health: number;
  readonly maxHealth: number;
  readonly mana: number;
  /** The duel's turn, which counts both fighters' moves. */
  readonly turn: number;
  /** How many more times the condition lasts, or how high it is stacked. */
  readonly left: number;
  /** The other fighter, for the same condition to act on. */
  readonly foe: Bearer<Id>;
  has(condition: Id): boolean;
  gain(condition: Id): void;
  /** Rolls the condition's `chance`. */
  takesEffect(): boolean;
  /** Deals the amount, or else rolls the condition's `damage`, which counts once for each stack. */
  hurt(amount?: number): void;
  heal(amount: number): void;
  changeMana(change: number): void;
  /** For `onFatalBlow`: the bearer fights on with this much health. */
  survive(health: number): void;
  /** For a condition that `stuns`, as the turn starts or in place of an attack. */
  loseTurn(): void;
  /** Uses up one of the times that the condition lasts. The last one ends it. */
  wear(): void;
  end(cause: EndCause): void;
}

/** The move that is being made. */
export interface Deed {
  readonly id: string;
  readonly cost: number;
}

/** Damage or healing on its way: the roll times `strength`, rounded down, plus `extra`, and never below 0. */
export interface Blow extends Deed {
  strength: number;
  extra: number;
}

/** An attack that has landed. */
export interface Hit extends Deed {
  readonly damage: number;
}

/** Something that stays on a fighter. Hooks draw luck from the bearer alone, so that the computer can foresee it. */
export interface Condition<Id extends string> {
  readonly emoji: string;
  /** How often it can `wear`. Getting it again starts the count again, unless it stacks. */
  readonly lasts: number;
  /** Getting it again adds to it, up to this count. */
  readonly stacksTo?: number;
  /** A fighter brings it to the duel, as a relic is brought. It has no words here, and the board shows its emoji. */
  readonly lasting?: boolean;
  readonly damage?: Range;
  readonly chance?: number;
  /** What it takes off each hit on its bearer. */
  readonly absorbs?: number;
  /** In health, for the computer, if a few rounds of Strikes would not show it. */
  readonly worth?: number;
  /** It can cost its bearer a turn. */
  readonly stuns?: boolean;
  /** A hit that does not pierce it counts as guarded, and does nothing to the bearer but damage. */
  readonly shields?: boolean;
  /** It starts and ends with no event. */
  readonly silent?: boolean;

  /** Whether it keeps another condition from being inflicted. */
  readonly resists?: (incoming: Condition<Id>) => boolean;
  readonly onFightStart?: (bearer: Bearer<Id>) => void;
  /** Not on the duel's first turn, nor on the move that follows a quick one. */
  readonly onTurnStart?: (bearer: Bearer<Id>) => void;
  /** The bearer is about to attack, and has not paid yet. */
  readonly onAttack?: (bearer: Bearer<Id>, blow: Blow) => void;
  /** The bearer moves, or with no move runs out of time, in a turn that no condition took. */
  readonly onAct?: (bearer: Bearer<Id>, move: Deed | undefined) => void;
  /** The bearer is about to be hit, by a move that does not pierce this condition. */
  readonly onHit?: (bearer: Bearer<Id>, blow: Blow) => void;
  /** The bearer has been hit, pierced or not. */
  readonly afterHit?: (bearer: Bearer<Id>, hit: Hit) => void;
  /** The bearer's attack has landed. */
  readonly afterAttack?: (bearer: Bearer<Id>, hit: Hit) => void;
  /** The bearer has no health left, and loses unless it is made to `survive`. */
  readonly onFatalBlow?: (bearer: Bearer<Id>) => void;
}
