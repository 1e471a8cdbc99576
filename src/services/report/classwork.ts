import { KEPT_FOR_TEACHERS_MS } from '../../game/homework/homework.ts';
import type { PupilMarks, Subject } from '../../game/report/grid.ts';
import { findCharacter } from '../../store/character/characters.ts';
import { findHomework, findLatestHomework, type HomeworkRecord } from '../../store/homework/homework.ts';
import { findReportedQuizzes, type QuizRecord } from '../../store/quiz/quizzes.ts';
import { findHomeworkMarks, findQuizMarks } from '../../store/report/marks.ts';
import type { Unit } from '../../store/unit.ts';
import type { Actor, Context } from '../context.ts';
import { isRefusal, type Refusal } from '../refusal.ts';
import { joinSlices, readInSlices, SLICE } from '../slices.ts';

/** The latest this many of each kind are in a report, so that it does not grow with the server's age. */
export const REPORTED = { homework: 30, quizzes: 30 } as const;

export type ReportScope = { of: 'class' } | { of: 'homework'; id: string } | { of: 'pupil'; userId: string };

/** A homework or a quiz that teachers may see. Nothing else ever leads a report to an answer. */
export interface Classwork {
  source: 'homework' | 'quiz';
  id: string;
  subject: Subject;
  questions: number;
  setAt: number;
  /** Null for a quiz. */
  dueAt: number | null;
  marks: PupilMarks[];
}

type Unmarked = Omit<Classwork, 'marks'>;

const FIND_MARKS = { homework: findHomeworkMarks, quiz: findQuizMarks };

/** Newest first, without any that has no answer in the scope. */
export async function readClasswork(
  context: Context,
  actor: Actor,
  scope: ReportScope,
): Promise<Classwork[] | Refusal> {
  const found = await context.store.run((unit) => findInScope(unit, actor, scope));
  if (isRefusal(found)) return found;
  const { characterId } = found;
  const answered: Classwork[] = [];
  for (const work of found.work) {
    const find = FIND_MARKS[work.source];
    const marks = characterId
      ? await context.store.run((unit) => find(unit, work.id, { characterId }))
      : await joinSlices(
          readInSlices<PupilMarks>(context, (unit, last) =>
            find(unit, work.id, { afterId: last?.characterId ?? '', take: SLICE.rows }),
          ),
        );
    if (marks.length > 0) answered.push({ ...work, marks });
  }
  return answered.length > 0 ? answered : { refused: NOTHING[scope.of] };
}

const NOTHING = { class: 'nothingToReport', homework: 'homeworkUnanswered', pupil: 'pupilNotInReport' } as const;

async function findInScope(
  unit: Unit,
  { guildId, at }: Actor,
  scope: ReportScope,
): Promise<{ work: Unmarked[]; characterId?: string } | Refusal> {
  if (scope.of === 'homework') {
    const homework = await findHomework(unit, guildId, scope.id);
    return homework ? { work: [fromHomework(homework)] } : { refused: 'homeworkGone' };
  }
  const pupil = scope.of === 'pupil' ? await findCharacter(unit, guildId, scope.userId) : undefined;
  // The same words as for one who has only practised, which a teacher must not be able to tell.
  if (pupil === null) return { refused: NOTHING.pupil };
  const homework = await findLatestHomework(unit, { guildId }, { take: REPORTED.homework });
  const quizzes = await findReportedQuizzes(unit, guildId, at - KEPT_FOR_TEACHERS_MS, REPORTED.quizzes);
  const work = [...homework.map(fromHomework), ...quizzes.map(fromQuiz)];
  return { work: work.sort((one, other) => other.setAt - one.setAt), characterId: pupil?.id };
}

function fromHomework({ id, source, questions, createdAt, dueAt }: HomeworkRecord): Unmarked {
  return { source: 'homework', id, subject: source, questions, setAt: createdAt, dueAt };
}

function fromQuiz({ id, quiz: { settings }, createdAt }: QuizRecord): Unmarked {
  const { list, topic } = settings;
  const subject: Subject = list ? { kind: 'list', name: list.name } : { kind: 'topic', topic };
  return { source: 'quiz', id, subject, questions: settings.rounds, setAt: createdAt, dueAt: null };
}
