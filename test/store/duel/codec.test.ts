import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { randomDuel } from '../../../src/discord/features/duel/samples.ts';
import { RULES_VERSION } from '../../../src/game/duel/moves.ts';
import { MODES } from '../../../src/game/duel/types.ts';
import { Random } from '../../../src/game/random.ts';
import { UnreadableData } from '../../../src/store/codec.ts';
import { duelStateCodec, readState, readTurns, writeTurn } from '../../../src/store/duel/codec.ts';
import { anyDuel } from '../../game/duel/scenario.ts';

const SEVEN = ['strike', 'fireball', 'venom', 'shock', 'lullaby', 'heal', 'guard'];
const read = (state: string, row = {}) => readState({ state, rulesVersion: RULES_VERSION, towerFloor: null, ...row });

test('every state of a duel reads back as it was written', () => {
  const states = MODES.flatMap((mode) => [1, 2, 3].flatMap((seed) => randomDuel(mode, seed))).map(({ state }) => state);
  expect(states.map((state) => read(duelStateCodec.encode(state)))).toEqual(states);
});

test('any turns read back as they were written, and only the opening lists the moves', () => {
  fc.assert(
    fc.property(anyDuel, (turns) => {
      const lines = turns.map(writeTurn);
      expect(readTurns(lines.join(''))).toEqual(turns);
      expect(lines.filter((line) => line.includes('"moves"'))).toEqual([lines[0]]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('fighters stored before there were classes are adventurers, in a duel and in its turns', () => {
  const played = randomDuel('tactics', 0);
  const withoutClasses = (text: string) => text.replaceAll('"classId":"adventurer",', '');
  const [stored, turns] = [duelStateCodec.encode(played[3].state), played.map(({ turn }) => turn)];
  expect(withoutClasses(stored)).not.toBe(stored);
  expect(read(withoutClasses(stored))).toEqual(played[3].state);
  expect(readTurns(withoutClasses(turns.map(writeTurn).join('')))).toEqual(turns);
});

describe('format 1', () => {
  const vitals = { health: 80, mana: 20, maxHealth: 100, movesMade: 2, missedInARow: 0 };
  const clear = { ...vitals, poisonTurns: 0, paralysed: false, asleep: false, guarding: false, alert: false };
  const beset = { ...vitals, poisonTurns: 2, paralysed: true, asleep: true, guarding: true, alert: true };
  const position = { mode: 'tactics', turn: 5, toMove: 0, fighters: [clear, beset], outcome: null };
  const clock = { turnMs: 60_000, deadline: 1, warned: false, sum: null, lastSum: null, log: [] };
  const stored = (mode = 'tactics') =>
    JSON.stringify({ format: 1, duel: { ...position, mode, random: Random.fromSeed(1).state }, ...clock });

  test('flags become conditions, and fighters get the moves of their mode', () => {
    const conditions = [
      ['guard', 1],
      ['poison', 2],
      ['paralysis', 1],
      ['sleep', 1],
      ['alert', 1],
    ].map(([id, left]) => ({ id, left }));
    expect(read(stored()).fighters).toEqual([
      { ...vitals, classId: 'adventurer', moves: SEVEN, conditions: [] },
      { ...vitals, classId: 'adventurer', moves: SEVEN, conditions },
    ]);
    expect(read(stored('classic')).fighters[0].moves).toEqual(['strike']);
  });

  test('a tower fight gets the foe that its floor had, and keeps it from then on', () => {
    const foes = [null, 1, 11, 20].map((towerFloor) => read(stored(), { towerFloor, computer: 'easy' }).foe);
    expect(foes).toEqual([null, 'noughtDoormat', 'adder', 'grandTotal']);
    expect(
      read(duelStateCodec.encode(read(stored(), { towerFloor: 11, computer: 'easy' })), {
        towerFloor: 1,
        computer: 'easy',
      }).foe,
    ).toBe('adder');
  });

  test('its turns can be followed by new ones', () => {
    const opening = `${JSON.stringify({ format: 1, action: null, events: [], position })}\n`;
    const next = { ...readTurns(opening)[0], action: { type: 'miss', seat: 0 } } as const;
    expect(readTurns(opening + writeTurn(next))[1]).toEqual(next);
  });
});

describe('damage is noticed', () => {
  const [, { state, turn }] = randomDuel('tactics', 1);
  const [fighter] = state.fighters;

  test.each([
    ['fighters.0.health', { fighters: [{ ...fighter, health: -1 }, fighter] }],
    ['fighters.1.moves.0', { fighters: [fighter, { ...fighter, moves: ['unheardOf'] }] }],
    ['fighters.0.conditions.0.id', { fighters: [{ ...fighter, conditions: [{ id: 'unheardOf', left: 1 }] }, fighter] }],
    ['log.0.0.type', { log: [[{ type: 'unheardOf', seat: 0 }]] }],
    ['foe', { foe: 'nobody' }],
    ['random', { random: '' }],
  ])('in %s', (path, change) => {
    expect(() => read(duelStateCodec.encode({ ...state, ...change }))).toThrow(`look at ${path}`);
  });

  test('in turns that lack their opening', () => {
    expect(() => readTurns(writeTurn(turn))).toThrow(UnreadableData);
  });
});
