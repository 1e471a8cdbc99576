import { describe, expect, test } from '@jest/globals';
import { CLASS_IDS, CLASSES, classesOpenAt, FIRST_CLASS } from '../../../src/game/duel/classes.ts';
import { chooseMove } from '../../../src/game/duel/computer/choose.ts';
import { CONDITIONS } from '../../../src/game/duel/conditions.ts';
import { MOVE_IDS, MOVES, type MoveId } from '../../../src/game/duel/moves.ts';
import { startDuel } from '../../../src/game/duel/rules.ts';
import { openState, type Played, play as playOnBoard } from '../../../src/game/duel/state.ts';
import { Random } from '../../../src/game/random.ts';
import { damageIn, duel, play, playMany, shareOf, spanOf } from './scenario.ts';

const [knight, witch, rogue] = (['knight', 'witch', 'rogue'] as const).map((classId) => ({ classId }));

/** The least and most that a move's roll can be, with `added` on top. */
const rollOf = (move: MoveId, added = 0) => [MOVES[move].damage.min + added, MOVES[move].damage.max + added];
const damageSpan = (...moves: Parameters<typeof playMany>) => spanOf(playMany(...moves).map(damageIn));

describe('the table', () => {
  test('each later class keeps Strike and Guard, and has three spells that no other has', () => {
    for (const id of CLASS_IDS.filter((each) => each !== FIRST_CLASS)) {
      const { moves } = CLASSES[id];
      const others = CLASS_IDS.filter((each) => each !== id).flatMap((each) => CLASSES[each].moves);
      expect([moves.length, moves[0], moves.at(-1)]).toEqual([7, 'strike', 'guard']);
      expect(moves.filter((move) => !others.includes(move))).toHaveLength(3);
    }
    expect(new Set(CLASS_IDS.flatMap((id) => CLASSES[id].moves))).toEqual(new Set(MOVE_IDS));
  });

  test('classes open at levels 1, 3, 6 and 9', () => {
    expect([1, 2, 3, 5, 6, 8, 9].map((level) => classesOpenAt(level).length)).toEqual([1, 1, 2, 2, 3, 3, 4]);
  });

  test.each(CLASS_IDS)('two of %s start with the mana of their class, and the second with a guard', (classId) => {
    const { first, second } = CLASSES[classId].openingMana;
    const sides = [{ classId }, { classId }];
    const { toMove, fighters } = startDuel({ mode: 'tactics', random: Random.fromSeed(1).state, sides });
    expect(fighters[toMove]).toMatchObject({ health: 100, mana: first, conditions: [] });
    expect(fighters[1 - toMove]).toMatchObject({ health: 100, mana: second, conditions: [{ id: 'guard' }] });
  });
});

describe('the knight', () => {
  test('Bash hits and raises a guard, unless it fizzles', () => {
    expect(damageSpan({ own: knight }, 'bash')).toEqual(rollOf('bash'));
    const sums = duel({ own: knight, mode: 'sums' });
    expect([play(sums, 'bash').own.guard, play(sums, 'bash', 'fizzled').own.guard]).toEqual([1, 0]);
  });

  test('Avenge grows with the health lost, and a guard halves all of it', () => {
    const own = { ...knight, health: 20 };
    const full = rollOf('avenge', Math.floor(80 / MOVES.avenge.avenges));
    expect(damageSpan({ own: knight }, 'avenge')).toEqual(rollOf('avenge'));
    expect(damageSpan({ own }, 'avenge')).toEqual(full);
    expect(damageSpan({ own, foe: { guard: 1 } }, 'avenge')).toEqual(full.map((damage) => Math.floor(damage / 2)));
  });

  test('armour softens each hit until it is worn out, and never heals', () => {
    const { lasts, absorbs } = CONDITIONS.armour;
    expect(play(duel({ own: knight }), 'fortify').own.armour).toBe(lasts);
    expect(damageSpan({ foe: { armour: 1 } }, 'fireball')).toEqual(rollOf('fireball', -absorbs));
    expect([2, 1].map((armour) => play(duel({ foe: { armour } }), 'strike').foe.armour)).toEqual([1, 0]);
    expect(damageSpan({ foe: { armour: 1, guard: 1 } }, 'venom')).toEqual([0, 0]);
    expect(damageSpan({ foe: { armour: 1, guard: 1 } }, 'shock')).toEqual(rollOf('shock'));
  });
});

describe('the witch', () => {
  const hexed = (foe) => playMany({ own: witch, foe }, 'hex').map((after) => after.foe.hex);

  test('hexes pile up to their limit, through a guard, and surely on a poisoned foe', () => {
    expect(shareOf(hexed({ guard: 1 }), (stacks) => stacks === 1)).toBeCloseTo(MOVES.hex.inflicts.chance, 1);
    expect([0, 1, 2, 3].map((hex) => spanOf(hexed({ hex, poison: 2 })))).toEqual([1, 2, 3, 3].map((n) => [n, n]));
  });

  test('each hex hurts every turn, and none wears off', () => {
    const { foe } = play(duel({ foe: { hex: 3 } }), 'guard');
    expect(foe).toMatchObject({ health: 100 - 3 * CONDITIONS.hex.damage.min, hex: 3 });
  });

  test('Reap adds its bonus for each hex and uses them up, unless it fizzles', () => {
    const scenario = { own: witch, foe: { hex: 3, guard: 1 }, mode: 'sums' } as const;
    expect(damageSpan(scenario, 'reap')).toEqual(rollOf('reap', 3 * MOVES.reap.consumes.bonus));
    expect([play(duel(scenario), 'reap').foe.hex, play(duel(scenario), 'reap', 'fizzled').foe.hex]).toEqual([0, 3]);
  });

  test('Drain heals by the damage really done', () => {
    for (const foe of [{}, { guard: 1 }, { health: 3 }]) {
      const after = play(duel({ own: { ...witch, health: 50 }, foe }), 'drain');
      expect(after.own.health).toBe(50 + damageIn(after));
    }
  });

  test('Drain ignores armour and cures poison', () => {
    expect(damageSpan({ own: witch, foe: { armour: 2 } }, 'drain')).toEqual(rollOf('drain'));
    expect(play(duel({ own: { ...witch, poison: 2 } }), 'drain').own.poison).toBe(0);
  });

  test('Heal lifts one hex', () => {
    expect([3, 1].map((hex) => play(duel({ own: { hex } }), 'heal').own.hex)).toEqual([2, 0]);
  });
});

describe('the rogue', () => {
  test('Jab keeps the turn, with no second dose of poison', () => {
    const { state, own } = play(duel({ own: { ...rogue, poison: 2 } }), 'jab');
    expect([state.toMove, state.turn, own.health, own.poison]).toEqual([0, 2, 100, 2]);
  });

  test('a Jab lost to paralysis passes the turn', () => {
    const turns = playMany({ own: { ...rogue, paralysis: 1 } }, 'jab');
    expect(new Set(turns.map((after) => `${damageIn(after) > 0} ${after.state.toMove}`))).toEqual(
      new Set(['true 0', 'false 1']),
    );
  });

  test('a run of Jabs does not push the other’s move off the board', () => {
    let { state } = openState(duel({ foe: rogue }), 1000, 0);
    for (const move of ['strike', 'jab', 'jab', 'jab', 'strike'] as const) {
      ({ state } = playOnBoard(state, { type: 'move', seat: state.toMove, move, power: 'full' }, 0) as Played);
    }
    expect(state.log.map(([{ seat }]) => seat)).toEqual([0, 1, 1, 1, 1]);
  });

  test('Gamble lands more often on a poisoned foe, and a miss costs its mana and leaves their guard', () => {
    const landed = (foe) => shareOf(playMany({ own: rogue, foe }, 'gamble'), (after) => damageIn(after) > 0);
    expect(landed({})).toBeCloseTo(MOVES.gamble.accuracy, 1);
    expect(landed({ poison: 1 })).toBeCloseTo(MOVES.gamble.surerOn.chance, 1);
    const missed = playMany({ own: rogue, foe: { guard: 1 } }, 'gamble').find((after) => damageIn(after) === 0);
    expect([missed.own.mana, missed.foe.guard]).toEqual([50 - MOVES.gamble.cost, 1]);
  });

  test('Steal takes no more than the foe has', () => {
    const { cost, steals } = MOVES.steal;
    const manaAfter = (mana: number) => {
      const { own, foe } = play(duel({ own: { ...rogue, mana: 20 }, foe: { mana } }), 'steal');
      return [own.mana, foe.mana];
    };
    expect([30, 3].map(manaAfter)).toEqual([
      [20 - cost + steals, 30 - steals],
      [23 - cost, 0],
    ]);
  });
});

test.each([
  ['reap', { own: { ...witch, health: 5 }, foe: { health: 30, hex: 3 } }],
  ['avenge', { own: { ...knight, health: 5 }, foe: { health: 25 } }],
  ['jab', { own: { ...rogue, health: 5, mana: 15 }, foe: { health: 12, guard: 1 } }],
])('the computer finds the %s that wins', (move, scenario) => {
  expect(chooseMove(duel(scenario), { difficulty: 'hard' }, Random.fromSeed(1))).toBe(move);
});
