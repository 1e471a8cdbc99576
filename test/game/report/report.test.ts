import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromList } from '../../../src/game/questions/from-list.ts';
import { Findings } from '../../../src/game/report/findings.ts';
import { bandOf, buildGrid, shareOf, sumOf } from '../../../src/game/report/grid.ts';
import { typed } from '../../support/lists.ts';

test('one pass finds the misses that counting everything would', () => {
  const answer = fc.record({ asked: fc.nat(12), correct: fc.boolean() });
  fc.assert(
    fc.property(fc.array(answer, { maxLength: 200, size: 'max' }), (answers) => {
      const findings = new Findings();
      for (const { asked, correct } of answers) {
        findings.add({ question: fromList('List', typed(`${asked}`, '1')), given: '2', correct, slip: null });
      }
      const to = (text: string) => answers.filter(({ asked }) => `${asked}` === text);
      const missesOf = (text: string) => to(text).filter(({ correct }) => !correct).length;
      const most = Array.from({ length: 13 }, (_, asked) => missesOf(`${asked}`)).sort((a, b) => b - a);
      expect(findings.mostMissed.map(({ missed }) => missed)).toEqual(most.filter(Boolean).slice(0, 5));
      for (const { question, asked, missed } of findings.mostMissed) {
        expect([asked, missed]).toEqual([to(question.text).length, missesOf(question.text)]);
      }
    }),
    { seed: 1 },
  );
});

test('a skip is a miss but no wrong answer, and questions that share only their text are counted apart', () => {
  const findings = new Findings();
  const miss = (right: string, given: string | null) =>
    findings.add({ question: fromList('List', typed('Which is prime?', right)), given, correct: false, slip: null });
  for (const given of [null, null, null, '9', '15', '15']) miss('17', given);
  miss('19', null);
  expect(findings.mostMissed).toMatchObject([
    { missed: 6, commonest: '15' },
    { missed: 1, commonest: null },
  ]);
});

test('the grid’s rows, columns and cells all add up to the marks, with the lowest share first', () => {
  const subjects = [
    { kind: 'topic', topic: 'fractions' },
    { kind: 'topic', topic: 'roots' },
    { kind: 'list', name: 'fractions' },
  ];
  const marks = fc
    .record({ id: fc.nat(8), correct: fc.nat(5), missed: fc.integer({ min: 1, max: 5 }), late: fc.boolean() })
    .map(({ id, correct, missed, late }) => ({
      characterId: `${id}`,
      userId: `${id}`,
      correct,
      answered: correct + missed,
      late,
    }));
  const work = fc.record({ subject: fc.constantFrom(...subjects), marks: fc.array(marks, { minLength: 1 }) });
  fc.assert(
    fc.property(fc.array(work), (all) => {
      const { rows, columns } = buildGrid(all);
      const flat = all.flatMap(({ subject, marks }) => marks.map((one) => ({ ...one, subject })));
      for (const row of rows) {
        const own = flat.filter(({ userId }) => userId === row.userId);
        expect(row).toMatchObject({ ...sumOf(own), late: own.some(({ late }) => late) });
        const cells = columns.map(({ subject }) => own.filter((one) => one.subject === subject));
        expect(row.cells).toEqual(cells.map((cell) => (cell.length > 0 ? sumOf(cell) : null)));
      }
      expect([sumOf(rows), sumOf(columns)]).toEqual([sumOf(flat), sumOf(flat)]);
      expect(rows.map(shareOf)).toEqual(rows.map(shareOf).sort((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test('the bands begin at half and at four fifths', () => {
  expect([4, 5, 7, 8].map((correct) => bandOf({ correct, answered: 10 }))).toEqual(['weak', 'fair', 'fair', 'strong']);
});
