import fc from 'fast-check';
import { CLASS_IDS, CLASSES } from '../../../src/game/duel/classes.ts';
import { CONDITION_IDS, CONDITIONS, type ConditionId } from '../../../src/game/duel/conditions.ts';
import { timesLeft } from '../../../src/game/duel/fighter.ts';
import type { MoveId } from '../../../src/game/duel/moves.ts';
import { applyAction, legalMoves, movesOf, positionOf, startDuel } from '../../../src/game/duel/rules.ts';
import {
  type DuelAction,
  type DuelEvent,
  type Fighter,
  MODES,
  type Mode,
  type Power,
  type RulesState,
  type TurnRecord,
} from '../../../src/game/duel/types.ts';
import { Random } from '../../../src/game/random.ts';

export const SEEDS = Array.from({ length: 400 }, (_, seed) => seed);

/** The conditions that moves bring. */
export const PASSING = CONDITION_IDS.filter((id) => !CONDITIONS[id].lasting);

/** A fighter's fields, with each condition as the times that it has left. */
type Sketch = Partial<Fighter & Record<ConditionId, number>>;

interface Scenario {
  own?: Sketch;
  foe?: Sketch;
  mode?: Mode;
  turn?: number;
  seed?: number;
}

/** Seat 0 to move, both fresh and unguarded unless told otherwise. */
export function duel({ own, foe, mode = 'tactics', turn = 1, seed = 1 }: Scenario = {}): RulesState {
  const state = startDuel({ mode, random: Random.fromSeed(seed).state });
  const fighter = (sketch: Sketch = {}) => ({
    ...state.fighters[0],
    mana: 50,
    moves: movesOf(mode, sketch.classId ?? 'adventurer'),
    ...sketch,
    conditions: CONDITION_IDS.flatMap((id) => (sketch[id] ? { id, left: sketch[id] } : [])),
  });
  return { ...state, ...positionOf({ ...state, turn, toMove: 0, fighters: [fighter(own), fighter(foe)] }) };
}

export function classWith(move: MoveId) {
  return CLASS_IDS.find((id) => CLASSES[id].moves.includes(move));
}

export function counted(fighter: Fighter) {
  return { ...fighter, ...Object.fromEntries(PASSING.map((id) => [id, timesLeft(fighter, id)])) };
}

export function act(before: RulesState, action: DuelAction) {
  const applied = applyAction(before, action);
  if (!applied.ok) throw new Error(`Refused: ${applied.refusal}`);
  const [own, foe] = applied.state.fighters.map(counted);
  return { ...applied, own, foe };
}

export function play(before: RulesState, move: MoveId, power: Power = 'full') {
  return act(before, { type: 'move', seat: before.toMove, move, power });
}

export function miss(before: RulesState) {
  return act(before, { type: 'miss', seat: before.toMove });
}

/** The same move under many different rolls. */
export function playMany(scenario: Scenario, move: MoveId, power: Power = 'full') {
  return SEEDS.map((seed) => play(duel({ ...scenario, seed }), move, power));
}

export function spanOf(values: number[]) {
  return [Math.min(...values), Math.max(...values)];
}

export function shareOf<Item>(items: Item[], holds: (item: Item) => boolean) {
  return items.filter(holds).length / items.length;
}

export function damageIn({ events }: { events: DuelEvent[] }) {
  return events.find((event) => event.type === 'attacked')?.damage ?? 0;
}

const vitals = fc.record({ health: fc.integer({ min: 1, max: 100 }), mana: fc.integer({ min: 0, max: 50 }) });

const LASTING = CONDITION_IDS.filter((id) => CONDITIONS[id].lasting);
const side = fc.record({
  classId: fc.constantFrom(...CLASS_IDS),
  conditions: fc.oneof(fc.constant([]), fc.uniqueArray(fc.constantFrom(...LASTING), { maxLength: 6 })),
});

/** Any mode, classes and relics, fair or as in the tower. */
export const anyOpening = fc
  .tuple(
    fc.constantFrom(...MODES),
    fc.nat(),
    fc.option(fc.tuple(vitals, vitals), { nil: undefined, freq: 2 }),
    fc.tuple(side, side),
  )
  .map(([mode, seed, both, sides]) =>
    startDuel({ mode, random: Random.fromSeed(seed).state, vitals: both, foeMaxHealth: both?.[1].health, sides }),
  );

/** Mostly moves, now and then a miss, rarely a forfeit. */
export function anyAction(state: RulesState, random: Random): DuelAction {
  if (random.chance(0.005)) return { type: 'forfeit', seat: random.pick([0, 1] as const) };
  if (random.chance(0.05)) return { type: 'miss', seat: state.toMove };
  const power = random.pick(['fast', 'full', 'fizzled'] as const);
  return { type: 'move', seat: state.toMove, move: random.pick(legalMoves(state)), power };
}

/** Plays to the end, as the store would keep it. Stops at 100 actions, so that an endless duel fails its test. */
export function record(opening: RulesState, next: (state: RulesState) => DuelAction): TurnRecord[] {
  const turns: TurnRecord[] = [{ action: null, events: [], position: positionOf(opening) }];
  for (let state = opening; !state.outcome && turns.length <= 100; ) {
    const action = next(state);
    const applied = act(state, action);
    state = applied.state;
    turns.push({ action, events: applied.events, position: positionOf(state) });
  }
  return turns;
}

export const anyDuel = fc.tuple(anyOpening, fc.nat()).map(([opening, seed]) => {
  const random = Random.fromSeed(seed);
  return record(opening, (state) => anyAction(state, random));
});
