import { isLate } from '../../game/homework/homework.ts';
import { slipBehind } from '../../game/questions/working.ts';
import { Findings } from '../../game/report/findings.ts';
import { buildGrid, type Grid, type Pupil } from '../../game/report/grid.ts';
import type { AnswerRecord } from '../../store/questions/answers.ts';
import { findGameAnswers } from '../../store/report/answers.ts';
import type { Actor, Context } from '../context.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { readByIds, SLICE, type Slices } from '../slices.ts';
import { type Classwork, type ReportScope, readClasswork } from './classwork.ts';

/** An answer's skill, number and `repeated` are not here, since they would tell of private practice. */
type SeenByTeachers =
  'step' | 'question' | 'given' | 'correct' | 'chosen' | 'hinted' | 'skipped' | 'elapsedMs' | 'answeredAt';

export interface ReportedAnswer extends Pick<AnswerRecord, SeenByTeachers> {
  work: Classwork;
  pupil: Pupil;
  late: boolean;
  slip: string | null;
}

export interface MarkedClass {
  scope: ReportScope;
  /** Newest first. */
  work: Classwork[];
  grid: Grid;
}

export interface Report extends MarkedClass {
  /** Read as they are needed, and only once. */
  answers: Slices<ReportedAnswer>;
  /** Complete once `answers` has been read. */
  findings: Findings;
}

/** For a teacher. It reads totals, and no answer. */
export async function readGrid(context: Context, actor: Actor, scope: ReportScope): Promise<MarkedClass | Refusal> {
  const work = await readClasswork(context, actor, scope);
  return isRefusal(work) ? work : { scope, work, grid: buildGrid(work) };
}

/** For a teacher. */
export async function readReport(context: Context, actor: Actor, scope: ReportScope): Promise<Report | Refusal> {
  const marked = await readGrid(context, actor, scope);
  if (isRefusal(marked)) return marked;
  const findings = new Findings();
  return { ...marked, answers: readAnswers(context, marked.work, findings), findings };
}

async function* readAnswers(context: Context, all: Classwork[], findings: Findings): AsyncGenerator<ReportedAnswer[]> {
  for (const work of all) {
    const { id, questions, dueAt } = work;
    const byName = work.marks.toSorted((one, other) => one.name.localeCompare(other.name, 'en'));
    const pupils = new Map(byName.map((pupil) => [pupil.characterId, pupil]));
    const slices = readByIds(context, [...pupils.keys()], Math.floor(SLICE.rows / questions), (unit, ids) =>
      findGameAnswers(unit, id, ids, questions),
    );
    for await (const slice of slices) {
      const answers = slice.map((answer) => ({
        ...answer,
        work,
        pupil: pupils.get(answer.characterId) as Pupil,
        late: dueAt !== null && isLate({ dueAt }, answer.answeredAt),
        slip: answer.correct ? null : (slipBehind(answer.question, answer.given)?.id ?? null),
      }));
      for (const answer of answers) findings.add(answer);
      yield answers;
    }
  }
}
