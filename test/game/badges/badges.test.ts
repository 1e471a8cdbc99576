import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { award } from '../../../src/game/badges/award.ts';
import { BADGE_IDS, BADGES } from '../../../src/game/badges/badges.ts';
import { answerDeeds, duelDeeds, sprintDeed } from '../../../src/game/badges/deeds.ts';
import { PLAIN } from '../../../src/game/practice/manner.ts';
import { generateQuestion } from '../../../src/game/questions/generate.ts';
import { FACTS, factQuestion } from '../../../src/game/questions/topics/tables.ts';
import { Random } from '../../../src/game/random.ts';
import { DEFAULT_TRANSLATOR as t } from '../../../src/locales/languages.ts';

const NEWCOMER = { score: 0, bestStreak: 0, bestDayStreak: 0, wins: 0, floorsCleared: 0, badges: ['fromLater'] };

test('whatever happens, each badge held was announced exactly once, and none is lost', () => {
  const event = fc.record({ score: fc.nat(400), deeds: fc.subarray(BADGE_IDS, { maxLength: 3 }) });
  fc.assert(
    fc.property(fc.array(event), (events) => {
      let held = NEWCOMER;
      const announced = [];
      for (const { score, deeds } of events) {
        const { character, earned } = award({ ...held, score: held.score + score }, deeds);
        expect(character.badges).toEqual(expect.arrayContaining(deeds));
        announced.push(...earned);
        held = character;
      }
      expect(held.badges).toEqual(['fromLater', ...new Set(announced)]);
      expect(announced).toHaveLength(held.badges.length - 1);
    }),
    { seed: 1 },
  );
});

test.each([
  [{}, []],
  [{ health: 9 }, ['closeCall']],
  [{ classId: 'knight' }, ['knightWin']],
  [{ computer: 'hard' }, ['beatHard']],
  [{ computer: 'hard', towerFloor: 20 }, []],
  [{ towerFloor: BADGES.spireClimber.goal }, ['spireClimber']],
  [{ health: 9, classId: 'rogue', reason: 'forfeit' }, []],
  [{ health: 9, computer: 'hard', mode: 'classic' }, []],
])('a win with %j deserves %j', (win, badges) => {
  const usual = { health: 10, classId: 'adventurer', computer: null, towerFloor: null };
  const { mode = 'tactics', reason = 'knockout', ...facts } = { ...usual, ...win };
  expect(duelDeeds({ mode, outcome: { winner: 0, reason }, fighters: [facts] }, 0, facts).filter(Boolean)).toEqual(
    badges,
  );
});

test('help, a times-table fact and a table’s sprint are no short cuts', () => {
  const deeds = (question, manner = {}) => answerDeeds({ ...PLAIN, question, ...manner }).filter(Boolean);
  const [expert, master] = [12, 13].map((level) => generateQuestion(Random.fromSeed(1), 'addition', level));
  expect(deeds(master)).toEqual(['masterSum']);
  for (const help of ['hinted', 'chosen', 'repeated']) expect(deeds(master, { [help]: true })).toEqual([]);
  expect([deeds(expert), deeds(factQuestion({ left: 6, right: 8 }))]).toEqual([[], []]);
  expect([sprintDeed(20, null), sprintDeed(19, null), sprintDeed(40, 2)]).toEqual(['quickSprint', false, false]);
});

test('every table takes every fact', () => {
  const question = factQuestion({ left: 7, right: 8 });
  const mastery = FACTS.map(() => '+++');
  expect(answerDeeds({ ...PLAIN, question, mastery })).toEqual(['tableMastered', 'everyTable']);
  expect(answerDeeds({ ...PLAIN, question, mastery: mastery.with(0, '++') })).toEqual(['tableMastered']);
  expect(answerDeeds({ ...PLAIN, question: factQuestion({ left: 1, right: 1 }), mastery })).toContain('everyTable');
});

test('docs/daily.md lists every badge as the game describes it', () => {
  const manual = readFileSync(new URL('../../../docs/daily.md', import.meta.url), 'utf8');
  expect(/^\| Badge \|.*\n.*\n((?:\|.*\n)+)/m.exec(manual)?.[1]).toBe(
    BADGE_IDS.map((id) => `| ${BADGES[id].emoji} ${t(`badge.${id}`)} | ${t(`badge.${id}.rule`, BADGES[id])} |\n`).join(
      '',
    ),
  );
});
