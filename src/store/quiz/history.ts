import type { Tally } from '../../game/quiz/standings.ts';
import type { Unit } from '../unit.ts';

/** A quiz that a character started, played in, or both. */
export interface QuizRow {
  id: string;
  channelId: string;
  createdAt: Date;
  reported: boolean;
}

export interface PlayedQuizRow extends Tally {
  seenRound: number;
  weekPoints: number;
  team: string | null;
  quiz: QuizRow;
}

const QUIZ_COLUMNS = { id: true, channelId: true, createdAt: true, reported: true } as const;

export function findPlayedQuizzesAfter(
  unit: Unit,
  characterId: string,
  afterId: string,
  take: number,
): Promise<PlayedQuizRow[]> {
  return unit.tables.quizPlayer.findMany({
    where: { characterId, quizId: { gt: afterId } },
    omit: { id: true, quizId: true, characterId: true },
    include: { quiz: { select: QUIZ_COLUMNS } },
    orderBy: { quizId: 'asc' },
    take,
  });
}

export function findStartedQuizzesAfter(
  unit: Unit,
  starterId: string,
  afterId: string,
  take: number,
): Promise<QuizRow[]> {
  const where = { starterId, id: { gt: afterId } };
  return unit.tables.quiz.findMany({ where, select: QUIZ_COLUMNS, orderBy: { id: 'asc' }, take });
}
