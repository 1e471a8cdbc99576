import { MAX_MANA } from '../character/character.ts';
import { SeatedBearer, type Stage } from './bearer.ts';
import { type ConditionId, conditionOf, hooksOf, rankOf } from './conditions.ts';
import { copyOf, otherSeat, overwrite, timesLeft, withCondition } from './fighter.ts';
import type { Bearer, EndCause } from './hooks.ts';
import type { Dice, DuelEvent, HeldCondition, Outcome, Position, Seat } from './types.ts';

type Hook<Detail> = (bearer: Bearer<ConditionId>, detail: Detail) => void;

/** One serves every hook but `onFatalBlow`, since no other runs inside a hook, and none keeps its bearer. */
const BEARER = new SeatedBearer();
const ON_FATAL_BLOW = hooksOf('onFatalBlow');

/** A copy of what the players can see, without the generator. */
export function positionOf({ mode, turn, toMove, fighters, outcome }: Position): Position {
  return { mode, turn, toMove, fighters: [copyOf(fighters[0]), copyOf(fighters[1])], outcome };
}

// The search makes thousands of arenas a move. Their fields are `declare`d, which spares each an initialiser call.

/** A copy of a position, and the changes that moves and conditions make to it. The search passes no log. */
export class Arena implements Stage {
  declare readonly position: Position;
  declare readonly dice: Dice;
  declare readonly log: DuelEvent[] | undefined;
  /** A condition has taken the turn that is being worked out. */
  declare turnLost: boolean;

  /** Give it what `positionOf` or another arena made: the engine slows down once it has seen other shapes here. */
  constructor({ mode, turn, toMove, fighters, outcome }: Position, dice: Dice, log?: DuelEvent[]) {
    this.position = { mode, turn, toMove, fighters: [copyOf(fighters[0]), copyOf(fighters[1])], outcome };
    this.dice = dice;
    this.log = log;
    this.turnLost = false;
  }

  /** Starts over from another position of the same duel, writing over the copy that it has. */
  restart({ turn, toMove, fighters, outcome }: Position): this {
    const { position } = this;
    position.turn = turn;
    position.toMove = toMove;
    position.outcome = outcome;
    overwrite(position.fighters[0], fighters[0]);
    overwrite(position.fighters[1], fighters[1]);
    this.turnLost = false;
    return this;
  }

  /** Runs one hook of each condition that the fighter has, until one of them knocks it out. */
  run<Detail>(
    hooks: readonly (Hook<Detail> | undefined)[],
    seat: Seat,
    detail: Detail,
    skipped?: readonly ConditionId[],
  ): void {
    const { outcome, fighters } = this.position;
    const { conditions } = fighters[seat];
    for (let index = 0; index < conditions.length && this.position.outcome === outcome; index++) {
      const { id } = conditions[index] as HeldCondition;
      if (!skipped?.includes(id)) hooks[rankOf(id)]?.(BEARER.of(this, seat, id), detail);
    }
  }

  /** Returns the damage really done. Once that is logged, call `fallIfSpent`. */
  wound(seat: Seat, amount: number): number {
    const fighter = this.position.fighters[seat];
    const damage = Math.min(amount, fighter.health);
    fighter.health -= damage;
    return damage;
  }

  /** A fighter with no health loses, unless a condition saves it. */
  fallIfSpent(seat: Seat): void {
    const fighter = this.position.fighters[seat];
    if (fighter.health > 0) return;
    const { conditions } = fighter;
    for (let index = 0; index < conditions.length && fighter.health === 0; index++) {
      const { id } = conditions[index] as HeldCondition;
      ON_FATAL_BLOW[rankOf(id)]?.(new SeatedBearer().of(this, seat, id));
    }
    if (fighter.health === 0) this.defeat(seat, 'knockout');
  }

  /** Returns the health really gained. */
  mend(seat: Seat, amount: number): number {
    const fighter = this.position.fighters[seat];
    const gained = Math.min(amount, fighter.maxHealth - fighter.health);
    fighter.health += gained;
    return gained;
  }

  /** `effect` is the condition that changes it, if a move does not. */
  changeMana(seat: Seat, change: number, effect?: ConditionId): void {
    const fighter = this.position.fighters[seat];
    const amount = Math.max(-fighter.mana, Math.min(change, MAX_MANA - fighter.mana));
    if (amount === 0) return;
    fighter.mana += amount;
    this.log?.push({ type: 'manaChanged', seat, amount, ...(effect && { effect }) });
  }

  start(seat: Seat, effect: ConditionId): void {
    const fighter = this.position.fighters[seat];
    const { lasts, stacksTo, silent } = conditionOf(effect);
    const left = stacksTo ? Math.min(timesLeft(fighter, effect) + lasts, stacksTo) : lasts;
    fighter.conditions = withCondition(fighter.conditions, effect, left);
    if (this.log && !silent) this.log.push({ type: 'effectStarted', seat, effect });
  }

  end(seat: Seat, effect: ConditionId, cause: EndCause): void {
    const fighter = this.position.fighters[seat];
    fighter.conditions = withCondition(fighter.conditions, effect, 0);
    if (this.log && !conditionOf(effect).silent) this.log.push({ type: 'effectEnded', seat, effect, cause });
  }

  /** The first defeat stands. */
  defeat(loser: Seat, reason: Outcome['reason']): void {
    this.position.outcome ??= { winner: otherSeat(loser), reason };
  }
}
