import { TOPICS } from '../../../game/questions/types.ts';
import { slipsOf } from '../../../game/questions/working.ts';
import { Random } from '../../../game/random.ts';
import { buildGrid, type Subject } from '../../../game/report/grid.ts';
import { DAY } from '../../../game/time.ts';
import type { Translator } from '../../../locales/translator.ts';
import type { Classwork, ReportScope } from '../../../services/report/classwork.ts';
import type { MarkedClass } from '../../../services/report/report.ts';
import { download, type View } from '../../core/views/view.ts';
import type { Sample, Screens } from '../../gallery/sample.ts';
import { GAME_ID, NOW, SNOWFLAKE, sampleExport, samplePerson, sampleQuestion, times } from '../../gallery/sample.ts';
import { sampleListQuestions } from '../questions/samples.ts';
import { reportFile } from './export.ts';
import { gridView } from './views/grid.ts';
import { reportView } from './views/report.ts';

/** Enough for the class's topics to take three pages, and for a pupil's to overflow. */
const PIECES_OF_WORK = { homework: 1, class: 15, pupil: 60 };

function sampleClass(sample: Sample, scope: ReportScope): MarkedClass {
  const random = Random.fromSeed(1);
  const list = sampleListQuestions(sample)[0]?.question.list ?? '';
  const work = times(Math.min(sample.players, PIECES_OF_WORK[scope.of]), (index): Classwork => {
    const subject: Subject =
      index % 3 === 1
        ? { kind: 'list', name: `${index > 1 ? index : ''}${list}` }
        : { kind: 'topic', topic: random.pick(TOPICS) };
    const marks = times(scope.of === 'pupil' ? 1 : sample.players, (pupil) => {
      const { userId, name } = samplePerson(sample, pupil);
      const answered = Math.min(sample.amount, 50);
      const flagged = sample.players > 3 || pupil === 0;
      return {
        characterId: userId,
        userId,
        name,
        answered,
        correct: random.int(0, answered),
        late: flagged,
        unfinished: flagged,
      };
    });
    const dueAt = index % 3 === 2 ? null : Math.ceil(NOW / DAY) * DAY;
    return { source: dueAt ? 'homework' : 'quiz', id: GAME_ID, subject, questions: 50, setAt: NOW, dueAt, marks };
  });
  return { scope, work, grid: buildGrid(work) };
}

function sampleReport(t: Translator, sample: Sample, scope: ReportScope, hasMisses = true): View {
  const question = sampleQuestion(sample);
  const given = slipsOf(question)[0]?.value ?? sample.given;
  const missed = hasMisses ? [{ question, given }, ...sampleListQuestions(sample)] : [];
  const findings = {
    mostMissed: missed.map((one) => ({
      ...one,
      asked: sample.amount,
      missed: sample.amount - 4,
      commonest: one.given,
    })),
    commonestSlips: times(3, () => ({
      times: sample.amount,
      example: { question, given, correct: false, slip: null },
    })),
  };
  return reportView(t, { ...sampleClass(sample, scope), findings }, download(t, 'report.csv', Buffer.from('pupil')));
}

export const reportScreens: Screens = {
  class: (t, sample) => [
    sampleReport(t, sample, { of: 'class' }),
    sampleReport(t, sample, { of: 'homework', id: GAME_ID }, false),
  ],
  pupil: (t, sample) => [sampleReport(t, sample, { of: 'pupil', userId: SNOWFLAKE })],
  grid: (t, sample) => [gridView(t, sampleClass(sample, { of: 'class' }), { pupils: 1, topics: 1 })],
  'file apart': (t) => sampleExport(t, t('report.file'), [reportFile([])]),
};
