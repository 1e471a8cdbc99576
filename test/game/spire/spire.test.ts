import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { relicEffect, twistEffect } from '../../../src/discord/features/spire/words.ts';
import { CLASS_IDS, CLASSES } from '../../../src/game/duel/classes.ts';
import { CONDITION_IDS } from '../../../src/game/duel/conditions.ts';
import { has } from '../../../src/game/duel/fighter.ts';
import { SPIRE_XP } from '../../../src/game/duel/rewards.ts';
import { applyAction, legalMoves, startDuel } from '../../../src/game/duel/rules.ts';
import { Random } from '../../../src/game/random.ts';
import { FIRST_SPIRE_FLOOR, FOE_HEALTH, spireFloorAt } from '../../../src/game/spire/floors.ts';
import { SPIRE_FOE_IDS, SPIRE_FOES } from '../../../src/game/spire/foes.ts';
import { RUN_HEALTH, relicsOpenAt, runHealth } from '../../../src/game/spire/levels.ts';
import { MIGHT_A_FLOOR } from '../../../src/game/spire/might.ts';
import { RELIC_IDS, RELICS, type RelicId } from '../../../src/game/spire/relics.ts';
import {
  afterWin,
  fightFrom,
  HEALTH_A_FLOOR,
  MANA_A_FLOOR,
  REST_HEALTH,
  startRun,
  withReward,
} from '../../../src/game/spire/run.ts';
import { TWIST_IDS, TWISTS, twistOf } from '../../../src/game/spire/twists.ts';
import { DAY } from '../../../src/game/time.ts';
import { ANY_FOE_IDS, emojiOf } from '../../../src/game/tower/any-foe.ts';
import { FLOORS } from '../../../src/game/tower/floors.ts';
import { DEFAULT_TRANSLATOR as t } from '../../../src/locales/languages.ts';

const MONDAY = Date.UTC(2026, 10, 2);
const weeks = (count: number) => Array.from({ length: count }, (_, index) => MONDAY + index * 7 * DAY);
const fresh = (week = MONDAY, classId = CLASS_IDS[0]) => startRun(week, 1, { level: 10, classId });
const amount = (id: RelicId) => RELICS[id].amount;

/** Plays moves in turn from an unguarded opening. A seed gives the same rolls with and without a relic. */
function played(conditions, moves: string[], { health = 60, foeHealth = 100, mana = 30, seed = 1 } = {}) {
  const vitals = [
    { health, mana },
    { health: foeHealth, mana: 30 },
  ];
  let state = startDuel({ mode: 'tactics', random: Random.fromSeed(seed).state, vitals, sides: [{ conditions }, {}] });
  state.fighters[1].conditions = state.fighters[1].conditions.filter(({ id }) => id !== 'guard');
  for (const move of moves) state = applyAction(state, { type: 'move', seat: state.toMove, move, power: 'full' }).state;
  const [own, foe] = state.fighters;
  return { own, foe, outcome: state.outcome, dealt: foeHealth - foe.health, taken: health - own.health };
}

describe('a relic does what it says', () => {
  test.each([
    ['pencil', ['strike'], {}, (dealt) => dealt + amount('pencil')],
    ['pencil', ['fireball'], {}, (dealt) => dealt],
    ['lens', ['fireball'], {}, (dealt) => dealt * (1 + amount('lens') / 100)],
    ['lens', ['strike'], {}, (dealt) => dealt],
    ['pin', ['guard', 'strike'], {}, () => amount('pin')],
    ['crayon', ['strike'], { foeHealth: 50 }, (dealt) => dealt * (1 + amount('crayon') / 100)],
    ['crayon', ['strike'], { foeHealth: 51 }, (dealt) => dealt],
    ['deadline', ['strike'], { health: 50 }, (dealt) => dealt * (1 + amount('deadline') / 100)],
    ['deadline', ['strike'], { health: 51 }, (dealt) => dealt],
    ['piggyBank', ['strike', 'strike', 'strike', 'strike', 'strike'], {}, (dealt) => dealt + 3 * amount('piggyBank')],
    ['ruler', ['strike'], {}, (dealt) => dealt * (1 + amount('ruler') / 100)],
  ])('%s changes the damage of %j from %j', (id, moves, setup, expected) => {
    expect(played([id], moves, setup).dealt).toBe(Math.floor(expected(played([], moves, setup).dealt)));
  });

  test('in a fight', () => {
    const round = ['strike', 'strike'];
    const usual = played([], round);
    expect(played(['hardback'], round).taken).toBe(usual.taken - amount('hardback'));
    expect(played(['ruler'], round).taken).toBe(usual.taken + 1);
    expect(played(['sponge'], round).taken).toBe(usual.taken - Math.round((usual.dealt * amount('sponge')) / 100));
    expect(played(['abacus'], round).own.mana).toBe(usual.own.mana + amount('abacus'));
    expect(played(['fountainPen'], ['fireball']).own.mana).toBe(5 + (25 * amount('fountainPen')) / 100);
    expect(played(['padlock'], []).foe.mana).toBe(30 - amount('padlock'));
    expect(has(played(['nib'], []).foe, 'poison')).toBe(true);
    const shocked = [[], ['umbrella']].map((relics) => has(played(relics, ['strike', 'shock']).own, 'paralysis'));
    expect(shocked).toEqual([true, false]);
    const doubled = Array.from({ length: 400 }, (_, seed) => played(['coin'], ['strike'], { seed }).dealt > 12);
    expect(doubled.filter(Boolean).length / 400).toBeCloseTo(amount('coin') / 100, 1);
  });

  test('between floors', () => {
    const landed = (id: RelicId) =>
      afterWin(withReward(fresh(), id).run, 21, played([id], [], { health: 5, mana: 0 }).own);
    const foeHealth = (landing) => fightFrom(landing, 10, Random.fromSeed(1)).setup.vitals[1].health;
    expect(landed('apple').climber).toMatchObject({ health: 5 + amount('apple'), mana: MANA_A_FLOOR });
    expect(withReward(landed('teapot'), 'rest').climber.health).toBe(5 + REST_HEALTH + amount('teapot'));
    const grown = RUN_HEALTH.least + amount('scarf');
    expect(withReward(fresh(), 'scarf').climber).toMatchObject({ health: grown, maxHealth: grown });
    expect(foeHealth(landed('scissors'))).toBe(Math.round(foeHealth(landed('apple')) * (1 - amount('scissors') / 100)));
  });

  test('a second draft saves once, and is gone from the run', () => {
    const { own, outcome } = played(['secondDraft'], ['strike', 'strike'], { health: 1 });
    expect([own.health, outcome]).toEqual([amount('secondDraft'), null]);
    expect(afterWin(withReward(fresh(), 'secondDraft').run, 21, own).run.relics).toEqual([]);
  });
});

test('a class without Heal, and no other, regains health after a floor', () => {
  for (const classId of CLASS_IDS) {
    const { climber } = afterWin(fresh().run, 21, { ...played([], [], { health: 5 }).own, classId });
    expect(climber.health > 5).toBe(!CLASSES[classId].moves.includes('heal'));
  }
});

test('any run keeps its vitals in range, and offers two open relics that it lacks', () => {
  const runs = [
    fc.nat(),
    fc.constantFrom(...weeks(10)),
    fc.constantFrom(...CLASS_IDS),
    fc.integer({ min: 10, max: 20 }),
  ];
  fc.assert(
    fc.property(...runs, fc.subarray([...RELIC_IDS]), (seed, week, classId, level, relics) => {
      const random = Random.fromSeed(seed);
      let landing = relics.reduce(withReward, fresh(week, classId));
      for (;;) {
        const { run, floor, setup } = fightFrom(landing, level, random);
        const unheld = relicsOpenAt(level).filter((id) => !run.relics.includes(id));
        expect(new Set(run.offer.filter((id) => unheld.includes(id))).size).toBe(Math.min(2, unheld.length));
        let state = startDuel({ mode: 'tactics', random: random.state, ...setup });
        while (!state.outcome) {
          const move = random.pick(legalMoves(state));
          state = applyAction(state, { type: 'move', seat: state.toMove, move, power: 'full' }).state;
        }
        if (state.outcome.winner !== 0) return;
        landing = withReward(afterWin(run, floor, state.fighters[0]), random.pick(['rest', ...run.offer]));
        const { health, maxHealth, mana } = landing.climber;
        expect(health > 0 && health <= maxHealth && mana >= 0 && mana <= 50).toBe(true);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('nine weeks running have nine twists, and nine line-ups', () => {
  const lineUp = (week: number) => [21, 22, 23].map((floor) => spireFloorAt(week, floor).foe).join();
  expect(new Set(weeks(9).map(twistOf)).size).toBe(9);
  expect(new Set(weeks(9).map(lineUp)).size).toBe(9);
});

test('every floor is harder than the last, with no top', () => {
  for (let floor = FIRST_SPIRE_FLOOR; floor < 100; floor++) {
    expect(spireFloorAt(MONDAY, floor + 1).health).toBeGreaterThan(spireFloorAt(MONDAY, floor).health);
  }
});

test('and its foe hits harder', () => {
  const strikeOn = (floor: number) => {
    const { setup } = fightFrom({ ...fresh(), floor }, 10, Random.fromSeed(1));
    const might = setup.sides[1].conditions.filter(({ id }) => id === 'might');
    return played(might, ['strike']).dealt;
  };
  expect(strikeOn(21)).toBe(played([], ['strike']).dealt);
  expect(strikeOn(41)).toBe(Math.floor(strikeOn(21) * (1 + MIGHT_A_FLOOR / 100) ** 20));
});

test('a foe’s style names only moves of its class', () => {
  for (const { classId, style } of Object.values(SPIRE_FOES)) {
    const named = [...(style.knows ?? []), ...Object.keys(style.habits ?? {})];
    expect(CLASSES[classId].moves).toEqual(expect.arrayContaining(named));
  }
});

test('no id or emoji stands for two things', () => {
  const lasting = [...RELIC_IDS, ...TWIST_IDS];
  expect(CONDITION_IDS.slice(-lasting.length)).toEqual(lasting);
  expect(new Set(Object.values({ ...RELICS, ...TWISTS }).map(({ emoji }) => emoji)).size).toBe(lasting.length);
  expect(new Set(ANY_FOE_IDS.map(emojiOf)).size).toBe(FLOORS.length + SPIRE_FOE_IDS.length);
});

test('twelve relics are open at once, and levels add relics and health', () => {
  expect([10, 11, 18, 99].map((level) => relicsOpenAt(level).length)).toEqual([12, 13, 20, 20]);
  expect([1, 10, 11, 999].map(runHealth)).toEqual([150, 150, 152, 190]);
});

test('the manual gives every relic, twist and number as the code has it', () => {
  const manual = readFileSync(new URL('../../../docs/spire.md', import.meta.url), 'utf8');
  const rowsUnder = (heading: string) =>
    manual
      .split(`## ${heading}\n`)[1]
      .split('\n## ')[0]
      .match(/^\| .*/gm)
      .slice(1);
  expect(rowsUnder('Relics')).toEqual(
    RELIC_IDS.map((id) => {
      const { emoji, level = 10 } = RELICS[id];
      return `| ${emoji} ${t(`relic.${id}.name`)} | ${relicEffect(t, id)} | ${level} |`;
    }),
  );
  expect(rowsUnder('Twists')).toEqual(
    TWIST_IDS.map((id) => `| ${TWISTS[id].emoji} ${t(`twist.${id}.name`)} | ${twistEffect(t, id)} |`),
  );
  const { least, aLevel, most } = RUN_HEALTH;
  expect(manual).toContain(`${least} health, and ${aLevel} more for each level above 10, up to ${most}`);
  expect(manual).toContain(`${FOE_HEALTH.first} health, and each above it ${FOE_HEALTH.percentAFloor}% more`);
  expect(manual).toContain(`a witch regains ${HEALTH_A_FLOOR.witch} health and a rogue ${HEALTH_A_FLOOR.rogue}`);
  expect(manual).toContain(`adds ${MIGHT_A_FLOOR}% to`);
  expect(manual).toContain(`pays ${SPIRE_XP} XP and gives ${MANA_A_FLOOR} mana`);
  expect(manual).toContain(`${REST_HEALTH} health and all your mana`);
});
