import { describe, expect, test } from '@jest/globals';
import { CLASSES } from '../../../src/game/duel/classes.ts';
import { applyAction, legalMoves, otherSeat, positionOf, startDuel } from '../../../src/game/duel/rules.ts';
import { Random } from '../../../src/game/random.ts';
import { act, counted, damageIn, duel, miss, play, record, SEEDS, shareOf } from './scenario.ts';

const random = Random.fromSeed(1).state;

describe('the opening', () => {
  const openings = SEEDS.map((seed) => startDuel({ mode: 'tactics', random: Random.fromSeed(seed).state }));

  test('who starts is drawn', () => {
    expect(shareOf(openings, ({ toMove }) => toMove === 0)).toBeCloseTo(0.5, 1);
  });

  test('the first mover has 45 mana and the second starts guarding', () => {
    for (const { fighters, toMove } of openings) {
      expect(counted(fighters[toMove])).toMatchObject({ health: 100, mana: 45, guard: 0 });
      expect(counted(fighters[otherSeat(toMove)])).toMatchObject({ health: 100, mana: 50, guard: 1 });
    }
  });

  test('in the tower the player moves first, with the health and mana they brought', () => {
    for (const seed of SEEDS.slice(0, 20)) {
      const { toMove, fighters } = startDuel({
        mode: 'tactics',
        random: Random.fromSeed(seed).state,
        vitals: [
          { health: 37, mana: 50 },
          { health: 60, mana: 10 },
        ],
        foeMaxHealth: 60,
      });
      expect(toMove).toBe(0);
      expect(fighters.map(counted)).toMatchObject([
        { health: 37, maxHealth: 100, mana: 50 },
        { health: 60, maxHealth: 60, mana: 10, guard: 1 },
      ]);
    }
  });

  test('a position does not carry the generator', () => {
    expect(positionOf(duel())).not.toHaveProperty('random');
  });
});

test('a classic duel is 19 attacks of 10, won by the challenger, and mana never changes', () => {
  const [, ...turns] = record(startDuel({ mode: 'classic', random }), ({ toMove }) => ({
    type: 'move',
    seat: toMove,
    move: 'strike',
    power: 'fast',
  }));
  expect(turns.map(damageIn)).toEqual(Array(19).fill(10));
  expect(turns.at(-1)?.position).toMatchObject({
    outcome: { winner: 0, reason: 'knockout' },
    fighters: [
      { health: 10, mana: 50 },
      { health: 0, mana: 50 },
    ],
  });
});

describe('what may be played', () => {
  test('the legal moves are those that can be paid for', () => {
    expect(legalMoves(duel({ own: { mana: 25 } }))).toEqual(CLASSES.adventurer.moves);
    expect(legalMoves(duel({ own: { mana: 14 } }))).toEqual(['strike', 'venom', 'guard']);
    expect(legalMoves(duel({ mode: 'classic' }))).toEqual(['strike']);
    expect(legalMoves(play(duel({ foe: { health: 1 } }), 'strike').state)).toEqual([]);
  });

  test('each fighter plays from the moves that it carries', () => {
    const opening = duel({ own: { moves: ['guard', 'fireball'], mana: 20 }, foe: { moves: ['heal', 'strike'] } });
    expect(legalMoves(opening)).toEqual(['guard']);
    expect(legalMoves(play(opening, 'guard').state)).toEqual(['heal', 'strike']);
  });

  test.each([
    ['notYourTurn', duel(), 1],
    ['notEnoughMana', duel({ own: { mana: 24 } }), 0],
    ['moveNotCarried', duel({ own: { moves: ['strike', 'guard'] } }), 0],
    ['moveNotInMode', duel({ mode: 'classic' }), 0],
    ['duelOver', play(duel({ foe: { health: 1 } }), 'strike').state, 0],
  ] as const)('a Fireball is refused with %s', (refusal, state, seat) => {
    expect(applyAction(state, { type: 'move', seat, move: 'fireball', power: 'full' })).toEqual({ ok: false, refusal });
  });

  test('only the fighter to move can miss a turn', () => {
    expect(applyAction(duel(), { type: 'miss', seat: 1 })).toEqual({ ok: false, refusal: 'notYourTurn' });
  });
});

describe('endings', () => {
  test('a knockout logs only the health that was left, and starts no effect', () => {
    const result = play(duel({ foe: { health: 3 } }), 'shock');
    expect(damageIn(result)).toBe(3);
    expect(result.foe).toMatchObject({ health: 0, paralysis: 0 });
    expect(result.state.outcome).toEqual({ winner: 0, reason: 'knockout' });
  });

  test.each([0, 1] as const)('seat %i may forfeit whoever is to move', (seat) => {
    expect(act(duel(), { type: 'forfeit', seat }).state.outcome).toEqual({
      winner: otherSeat(seat),
      reason: 'forfeit',
    });
  });

  test('a missed turn passes, and a second in a row loses', () => {
    const first = miss(duel());
    expect(first.events).toEqual([{ type: 'turnLost', seat: 0, cause: 'clock' }]);
    expect(first.state).toMatchObject({ turn: 2, toMove: 1, outcome: null });
    expect(miss(play(first.state, 'strike').state).state.outcome).toEqual({ winner: 1, reason: 'timeout' });
  });

  test('a move wipes out an earlier miss', () => {
    const moved = play(duel({ own: { missedInARow: 1 } }), 'strike');
    expect(miss(play(moved.state, 'strike').state).state.outcome).toBeNull();
  });

  test.each([
    [51, 0],
    [49, 1],
    [50, null],
  ])('after turn 60, %i health against 50 makes the winner %s', (health, winner) => {
    const { state } = play(duel({ turn: 59, own: { health }, foe: { health: 50 } }), 'guard');
    expect(state.outcome).toBeNull();
    expect(play(state, 'guard').state.outcome).toEqual({ winner, reason: 'turnLimit' });
  });
});
