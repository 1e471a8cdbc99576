import { type ConditionId, conditionOf } from './conditions.ts';
import { hurtType } from './events.ts';
import { has, otherSeat, stacksOf, timesLeft, withCondition } from './fighter.ts';
import type { Bearer, EndCause } from './hooks.ts';
import type { Dice, DuelEvent, Fighter, Position, Seat } from './types.ts';

/** What a bearer needs of the arena. */
export interface Stage {
  readonly position: Position;
  readonly dice: Dice;
  readonly log: DuelEvent[] | undefined;
  turnLost: boolean;
  wound(seat: Seat, amount: number): number;
  fallIfSpent(seat: Seat): void;
  mend(seat: Seat, amount: number): number;
  changeMana(seat: Seat, change: number, effect?: ConditionId): void;
  start(seat: Seat, effect: ConditionId): void;
  end(seat: Seat, effect: ConditionId, cause: EndCause): void;
}

/** A fighter, as the hooks of one condition see it. */
export class SeatedBearer implements Bearer<ConditionId> {
  declare private arena: Stage;
  declare private seat: Seat;
  declare private id: ConditionId;

  of(arena: Stage, seat: Seat, id: ConditionId): this {
    this.arena = arena;
    this.seat = seat;
    this.id = id;
    return this;
  }

  get health(): number {
    return this.fighter().health;
  }

  get maxHealth(): number {
    return this.fighter().maxHealth;
  }

  get mana(): number {
    return this.fighter().mana;
  }

  get turn(): number {
    return this.arena.position.turn;
  }

  get left(): number {
    return timesLeft(this.fighter(), this.id);
  }

  get foe(): SeatedBearer {
    return new SeatedBearer().of(this.arena, otherSeat(this.seat), this.id);
  }

  has(condition: ConditionId): boolean {
    return has(this.fighter(), condition);
  }

  gain(condition: ConditionId): void {
    this.arena.start(this.seat, condition);
  }

  takesEffect(): boolean {
    const { chance } = conditionOf(this.id);
    return chance === undefined || this.arena.dice.chance(chance);
  }

  hurt(amount?: number): void {
    const { arena, seat, id } = this;
    // A winner is left standing, whatever the last blow set off.
    if (arena.position.outcome) return;
    const damage = arena.wound(seat, amount ?? this.rollDamage());
    if (damage > 0) arena.log?.push({ type: hurtType(id), seat, damage });
    arena.fallIfSpent(seat);
  }

  heal(amount: number): void {
    const { arena, seat, id: effect } = this;
    const healed = this.health > 0 ? arena.mend(seat, amount) : 0;
    if (healed > 0) arena.log?.push({ type: 'effectHealed', seat, effect, amount: healed });
  }

  changeMana(change: number): void {
    this.arena.changeMana(this.seat, change, this.id);
  }

  survive(health: number): void {
    const { arena, seat, id: effect } = this;
    const amount = arena.mend(seat, health);
    arena.log?.push({ type: 'effectSaved', seat, effect, amount });
  }

  loseTurn(): void {
    this.arena.turnLost = true;
    this.arena.log?.push({ type: 'turnLost', seat: this.seat, cause: this.id });
  }

  wear(): void {
    const fighter = this.fighter();
    const left = timesLeft(fighter, this.id) - 1;
    if (left > 0) fighter.conditions = withCondition(fighter.conditions, this.id, left);
    else this.end('expired');
  }

  end(cause: EndCause): void {
    this.arena.end(this.seat, this.id, cause);
  }

  private rollDamage(): number {
    const { damage } = conditionOf(this.id);
    if (!damage) throw new Error(`The condition ${this.id} hurts, but its record gives no damage`);
    return this.arena.dice.int(damage.min, damage.max) * stacksOf(this.fighter(), this.id);
  }

  private fighter(): Fighter {
    return this.arena.position.fighters[this.seat];
  }
}
