import type { HomeworkQuestion } from '../../game/homework/homework.ts';
import { readColumn } from '../damage/read-column.ts';
import { toDate } from '../game-row.ts';
import type { HomeworkProgress as ProgressRow } from '../generated/sqlite/client.ts';
import { upsertRows } from '../rows.ts';
import type { Unit } from '../unit.ts';
import { openQuestionCodec } from './codec.ts';
import { type HomeworkRecord, toHomework } from './homework.ts';

export interface ProgressRecord extends Omit<ProgressRow, 'state' | 'shownAt' | 'finishedAt'> {
  /** Null once finished, or if it was set aside as damaged. */
  open: HomeworkQuestion | null;
  shownAt: number;
  finishedAt: number | null;
}

export interface PupilHomework {
  homework: HomeworkRecord;
  progress: ProgressRecord;
}

function toProgress({ state, shownAt, finishedAt, ...row }: ProgressRow): ProgressRecord {
  const read = (text: string): HomeworkQuestion =>
    readColumn('HomeworkProgress', { id: row.id }, 'state', () => openQuestionCodec.decode(text));
  return {
    ...row,
    open: state === null ? null : read(state),
    shownAt: +shownAt,
    finishedAt: finishedAt && +finishedAt,
  };
}

export async function findProgress(
  unit: Unit,
  homeworkId: string,
  characterId: string,
): Promise<ProgressRecord | null> {
  const where = { homeworkId_characterId: { homeworkId, characterId } };
  const row = await unit.tables.homeworkProgress.findUnique({ where });
  return row && toProgress(row);
}

export async function saveProgress(unit: Unit, { open, shownAt, finishedAt, ...row }: ProgressRecord): Promise<void> {
  const state = open && openQuestionCodec.encode(open);
  const data = { ...row, state, shownAt: new Date(shownAt), finishedAt: toDate(finishedAt) };
  await upsertRows(unit, 'HomeworkProgress', ['id'], [data]);
}

export function countFinished(unit: Unit, homeworkId: string): Promise<number> {
  return unit.tables.homeworkProgress.count({ where: { homeworkId, finishedAt: { not: null } } });
}

/** The homework that last showed the pupil a question, if that was at `since` or later. */
export async function findLastShown(unit: Unit, characterId: string, since: number): Promise<ProgressRecord | null> {
  const where = { characterId, shownAt: { gte: new Date(since) } };
  const row = await unit.tables.homeworkProgress.findFirst({ where, orderBy: { shownAt: 'desc' } });
  return row && toProgress(row);
}

/** All that the pupil has started, the longest untouched first. */
export async function findPupilHomework(unit: Unit, characterId: string): Promise<PupilHomework[]> {
  const rows = await unit.tables.homeworkProgress.findMany({
    where: { characterId },
    include: { homework: true },
    orderBy: { shownAt: 'asc' },
  });
  return rows.map(({ homework, ...row }) => ({ homework: toHomework(homework), progress: toProgress(row) }));
}

/** The pupil keeps their place and their marks, and the question is drawn again. */
export async function dropOpenQuestion(unit: Unit, id: string): Promise<void> {
  await unit.tables.homeworkProgress.updateMany({ where: { id }, data: { state: null } });
}
