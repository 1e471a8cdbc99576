import type { Pupil, PupilMarks } from '../../game/report/grid.ts';
import type { Unit } from '../unit.ts';

/** One pupil, or a slice of them in the order of their characters' ids. */
export type Pupils = { characterId: string } | { afterId: string; take: number };

const MARKS = { answered: true, character: { select: { id: true, userId: true, displayName: true } } } as const;

function queryFor(pupils: Pupils): {
  where: { characterId: string | { gt: string }; answered: { gt: number } };
  orderBy: { characterId: 'asc' };
  take: number;
} {
  const [characterId, take] = 'take' in pupils ? [{ gt: pupils.afterId }, pupils.take] : [pupils.characterId, 1];
  return { where: { characterId, answered: { gt: 0 } }, orderBy: { characterId: 'asc' }, take };
}

function pupilOf(character: { id: string; userId: string; displayName: string }): Pupil {
  return { characterId: character.id, userId: character.userId, name: character.displayName };
}

export async function findHomeworkMarks(unit: Unit, homeworkId: string, pupils: Pupils): Promise<PupilMarks[]> {
  const query = queryFor(pupils);
  const rows = await unit.tables.homeworkProgress.findMany({
    ...query,
    where: { homeworkId, ...query.where },
    select: { ...MARKS, correct: true, late: true, finishedAt: true },
  });
  return rows.map(({ character, late, finishedAt, ...marks }) => ({
    ...pupilOf(character),
    ...marks,
    late: late > 0,
    unfinished: finishedAt === null,
  }));
}

/** It leaves out erased members, whose totals a quiz keeps. */
export async function findQuizMarks(unit: Unit, quizId: string, pupils: Pupils): Promise<PupilMarks[]> {
  const query = queryFor(pupils);
  const rows = await unit.tables.quizPlayer.findMany({
    ...query,
    where: { quizId, ...query.where },
    select: { ...MARKS, score: true },
  });
  return rows.flatMap(({ character, answered, score }) =>
    character ? { ...pupilOf(character), answered, correct: score, late: false, unfinished: false } : [],
  );
}
